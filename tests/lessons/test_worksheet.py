"""The worksheet and its answers."""

import re
from pathlib import Path


def test_the_answer_sheet_follows_the_rule_on_the_worksheet(cli):
    for seed in (1, 2):
        cli("worksheet", "--seed", seed, "--out", seed)
    blank, answers, other = (
        Path(name).read_text("utf-8") for name in ("1/worksheet.html", "1/answers.html", "2/answers.html")
    )
    assert answers.partition("<table>")[2] != other.partition("<table>")[2] and not re.search('"fill">[^<]', blank)
    rows = [re.findall(r"<td[^>]*>(?:<svg.*?</svg>)?(.*?)</td>", row) for row in answers.split("<tr>")]
    slides = [row for row in rows if len(row) == 9 and ":" in row[0]]
    dials = [int(cell) for row in rows if row[:1] == ["At the start"] for cell in row[1:]]
    trials = [row for row in rows if len(row) == 13]
    for _, slide, total, _, _, *after in trials:
        name, *boxes = slides[int(slide) - 1]
        fires, way = [int(box[0]) - int(box[4]) >= 1 for box in boxes], 1 if "vertical" in name else -1
        assert int(total) == sum(dial for dial, on in zip(dials, fires) if on)
        dials = [dial + way * on * (way * int(total) <= 0) for dial, on in zip(dials, fires)]
        assert dials == list(map(int, after))
    assert len(trials) == 8


def test_a_class_set_of_worksheets_differ_and_match_their_answers(cli):
    cli("worksheet", "--seed", 5, "--count", 6, "--out", "all")
    cli("worksheet", "--seed", 7, "--out", "one")
    for name in ("worksheet.html", "answers.html"):
        sheets = re.findall("<section>.*?</section>", Path("all", name).read_text("utf-8"), re.DOTALL)
        assert [int(re.search(r"sheet (\d+)", sheet)[1]) for sheet in sheets] == list(range(5, 11))
        assert len({sheet.partition("<table>")[2] for sheet in sheets}) == 6
        assert sheets[2] in Path("one", name).read_text("utf-8")
