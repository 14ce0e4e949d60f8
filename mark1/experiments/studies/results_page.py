"""Writes results.md: each study's claims beside its runs."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from ...i18n.formatting import counted, markdown_text
from .study import Results, Study
from .verdicts import Finding, judge, summary

HEADINGS = {
    "hardware": "On the Mark I",
    "computer": "On the IBM 704",
    "proposal": "The report of 1957",
    "theory": "The theory of 1958",
    "limits": "Minsky and Papert's limits",
    "backpropagation": "Backpropagation in 1986",
    "own": "Our own questions",
    None: "Studies",
}
VERDICTS = {
    "agrees": "The criterion is met in every condition that was run",
    "differs": "It is missed. Where the record leaves a condition open, it is missed on one side in all that were run",
    "not comparable": "The means fall on different sides of a limit as a condition that the record omits is varied",
    "unclear": "Some mean is too near a limit to call with these seeds, and the others do not settle it",
}


def page(studies: dict[str, Study], results: dict[str, Results], seeds: int) -> str:
    in_order = sorted(studies, key=lambda name: re.sub(r"\d+", lambda number: number[0].zfill(9), name))  # 9, then 10
    kinds = {kind: [name for name in in_order if studies[name].kind == kind] for kind in HEADINGS}
    findings = {name: judge(studies[name], results[name]) for names in kinds.values() for name in names}
    paragraphs = ["# The published results, rerun", *_introduction(studies.values(), seeds)]
    if len(studies) > 1:
        paragraphs.append(_overview(studies, findings))
    for kind, names in kinds.items():
        if names:
            paragraphs.append(f"## {HEADINGS[kind]}")
        for name in names:
            paragraphs += _section(name, studies[name], results[name], findings[name])
    return "\n\n".join(paragraphs) + "\n"


def _introduction(studies: Iterable[Study], seeds: int) -> list[str]:
    allowances = sorted({study.standard_errors for study in studies if _is_judged(study)})
    rule = "Each verdict is computed from the runs. A claim with no criterion is not comparable."
    if len(allowances) == 1 and allowances[0]:
        rule += f" A mean meets or misses its criterion only if it does so by {allowances[0]:g} standard errors."
    return [
        "Written by `mark1 reproduce`. Each simulated figure is a mean ± one standard deviation over "
        f"{counted(seeds, 'seed')}, numbered from 0, which change both the wiring and the pictures. "
        'A figure such as "7 of 10" counts seeds. Where a claim covers several conditions, its row gives the lowest '
        "result and the highest.",
        rule,
        _table(["Verdict", "Rule"], [(f"**{verdict}**", meaning) for verdict, meaning in VERDICTS.items()]),
        "The criteria and the ranges of conditions are a study's own, and were not fixed before any run was seen. "
        "So every figure is shown, and a reader can apply others. To agree is to be consistent with the record: "
        "it does not show that the real experiment was like ours. A remark is an opinion, written afterwards.",
    ]


def _overview(studies: dict[str, Study], findings: dict[str, list[Finding]]) -> str:
    rows = []
    for name, found in findings.items():
        if _is_judged(studies[name]):
            counts = Counter(finding.verdict for finding in found)
            rows.append([_heading(name, studies[name]), *(str(counts[verdict] or "") for verdict in VERDICTS)])
    return _table(["Claims in each study", *VERDICTS], rows)


def _section(name: str, study: Study, results: Results, findings: list[Finding]) -> list[str]:
    paragraphs = [
        f"### {_heading(name, study)}",
        f"**Source:** {markdown_text(study.standing)}",
        f"**Assumed:** {markdown_text(study.assumed)}",
    ]
    if findings and study.kind != "own":
        paragraphs.append(_table(["Published", "Case", "Simulated", "Criterion", "Verdict"], map(_row, findings)))
    if study.remark:
        paragraphs.append(f"**Remark:** {markdown_text(study.remark)}")
    if not study.vary:
        return [*paragraphs, _every_figure(study, results)]
    plot = f"![{markdown_text(study.title)}]({quote(name)}.png)"
    return [*paragraphs, plot, "<details><summary>Every figure</summary>", _every_figure(study, results), "</details>"]


def _heading(name: str, study: Study) -> str:
    return f"{markdown_text(study.title)} ({markdown_text(name)})"


def _is_judged(study: Study) -> bool:
    return any(claim.least is not None or claim.most is not None for claim in study.claims)


def _row(finding: Finding) -> list[str]:
    cells = (finding.published, finding.case, finding.simulated, finding.criterion)
    verdict = f"**{finding.verdict}**"
    return [*map(markdown_text, cells), f"{verdict}. {markdown_text(finding.reason)}" if finding.reason else verdict]


def _every_figure(study: Study, results: Results) -> str:
    header = [markdown_text(study.vary.label), *(f"{x:,.10g}" for x in study.xs)] if study.vary else ["Case", "Result"]
    rows = [[markdown_text(run.name), *(summary(run, results[run.name, x]) for x in study.xs)] for run in study.runs]
    return _table(header, rows)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (header, *rows)]
    lines.insert(1, "|" + "---|" * len(header))
    return "\n".join(lines)
