import streamlit as st

from lesson.course import bank, guesses, report
from lesson.course.glossary import READING, TERMS
from lesson.course.guess import SKIPPED
from lesson.course.marks import Marks
from lesson.course.route import LESSONS, ROUTE
from lesson.support.markup import bullets, join, table, tag
from lesson.support.words import counted
from lesson.ui import frame, guessing, keeper, saved_work

marks, heard = Marks(keeper.entries()), keeper.kept().heard
finished = marks.finished_topics()


def progress_row(slug: str, title: str, learn: str, topic: str | None, /, **parts: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(width=210):
            frame.link_to(slug, title, **parts)
        st.markdown(learn, width=540)
        if topic and heard:
            solved = f"{marks.solved(topic)} of {len(bank.ids(topic))} solved"
            frame.link_to("practice", solved, topic=topic)


def show_surprises() -> None:
    st.header("What surprised you")
    made = [
        (stop, guess, option)
        for stop in ROUTE
        if marks.guesses.get(stop.slug, SKIPPED) != SKIPPED
        and (option := (guess := guesses.for_lesson(stop.slug)).option(marks.guesses[stop.slug]))
    ]
    surprises = [
        tag(
            "div",
            tag("p", tag("b", f"{stop.name}. "), guess.question),
            guessing.verdict(guess, option.key),
        )
        for stop, guess, option in made
        if option != guess.right
    ]
    st.markdown(
        f"Of your {counted(len(made), 'guess', 'guesses')} so far, {len(surprises)} missed. A "
        "surprise is worth a second look."
        if made
        else "Each lesson starts with a guess. The ones that miss are kept here."
    )
    st.html(tag("div.cards", *surprises))


st.markdown(
    "You will learn to make a score mean what you say it means. Take the lessons in order. Each "
    "has an experiment and a few questions, and gets a ✓ once you have solved them."
)
st.html(tag("p.summary", report.headline(marks) if heard else keeper.LOOKING))
if finished == set(bank.BY_TOPIC):
    saved_work.remind(
        "You have finished the course: you can name a task, split for it, and find a leak. Now "
        "audit a split of your own, and hand in your work."
    )
with st.container(horizontal=True, key="next-steps"):
    if upcoming := next((stop for stop in LESSONS if stop.slug not in finished), None):
        frame.link_to(upcoming.slug, f"Your next lesson: {upcoming.name}")
    elif "scenarios" not in finished:
        frame.link_to("practice", "Last step: new situations", topic="scenarios")
    frame.link_to("find-the-leak", "Find the leak in real code")
    frame.link_to("audit", "Audit your own split")

for stop in ROUTE:
    topic = stop.slug if stop in LESSONS else None
    progress_row(stop.slug, frame.menu_title(stop, finished), stop.learn, topic)
title = bank.TOPIC_NAMES["scenarios"] + " ✓" * ("scenarios" in finished)
learn = "Name the task and choose the split, for cases that you have not met."
progress_row("practice", title, learn, "scenarios", topic="scenarios")
show_surprises()

st.header("The key ideas")
st.html(
    join(*(join(tag("h3", stop.name), tag("div.recap", bullets(stop.recap))) for stop in ROUTE))
)

st.header("Glossary")
st.html(tag("div.prose", table(["Term", "Meaning"], TERMS.items())))

st.header("Further reading")
st.markdown("From scikit-learn’s user guide. These links need the internet.")
st.markdown("\n".join(f"- [{title}]({address})" for title, address in READING.items()))
