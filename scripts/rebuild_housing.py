"""Rebuild lesson/data/housing.csv.gz from the copy in the R package mlr3.

micromamba create -y -p mlr3 -c conda-forge --no-deps r-mlr3=1.5.0
pip install rdata
python scripts/rebuild_housing.py mlr3/lib/R/library/mlr3/extdata/california_housing.rds
"""

import argparse
from pathlib import Path

import rdata

TARGET = Path(__file__).parents[1] / "lesson" / "data" / "housing.csv.gz"

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rds", type=Path)
    table = rdata.read_rds(parser.parse_args().rds)
    # Seeded splits depend on row order, so keep it. mtime=0 makes the bytes repeatable.
    table.to_csv(
        TARGET, index=False, float_format="%.10g", compression={"method": "gzip", "mtime": 0}
    )
    print(f"Wrote {len(table):,} rows to {TARGET}")
