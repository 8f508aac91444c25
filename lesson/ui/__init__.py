"""Everything that needs Streamlit or Altair."""
