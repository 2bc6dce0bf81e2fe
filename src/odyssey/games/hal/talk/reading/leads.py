"""The words before a verb, which say who acts, and whether the clause tells, asks, orders or denies."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from odyssey.games.hal.schema.claims import Kind
from odyssey.games.hal.talk.reading.english import Cue, Form

Subject = Literal["i", "you", "we", "anyone", "who", "other"]
Modal = Literal["do", "be", "will", "would", "can", "should", "must", "wish"]

_SUBJECTS: Final[dict[Cue, Subject]] = {
    "i": "i",
    "you": "you",
    "we": "we",
    "anyone": "anyone",
    "who": "who",
    "other": "other",
}
_MODALS: Final[dict[Cue, Modal]] = {
    "do": "do",
    "be": "be",
    "will": "will",
    "would": "would",
    "can": "can",
    "should": "should",
    "must": "must",
    "wish": "wish",
}
_WHOLE_LEADS: Final[dict[Cue, tuple[Subject, Modal, bool]]] = {
    "let us": ("we", "should", False),
    "let me": ("i", "will", False),
    "me to": ("i", "should", True),
    "you to": ("you", "should", False),
    "someone to": ("anyone", "should", False),
}


@dataclass
class Lead:
    subject: Subject | None = None
    modal: Modal | None = None
    is_inverted: bool = False
    """The modal came first: "can you", "do I"."""
    is_negated: bool = False
    is_past: bool = False
    is_unsure: bool = False
    is_request: bool = False
    is_named: bool = False
    """The subject is a teammate, by name."""

    def add(self, cue: Cue) -> bool:
        """Take in one more cue. False if it must be the start of another clause."""
        if cue in _SUBJECTS:
            if self.subject is not None:
                return False
            self.subject, self.is_inverted = _SUBJECTS[cue], self.modal is not None
        elif cue in _MODALS:
            # The first telling modal counts: "should be able to", but "am going to" and "would like to".
            if self.modal in (None, "do", "be", "would") or (self.modal, cue) in (("will", "can"), ("will", "must")):
                self.modal = _MODALS[cue] if cue not in ("do", "be") or self.modal is None else self.modal
        elif cue in _WHOLE_LEADS:
            self.subject, self.modal, self.is_inverted = _WHOLE_LEADS[cue]
        elif cue == "nobody":
            self.subject, self.is_negated = "anyone", True
        elif cue == "suggest":
            self.subject, self.modal, self.is_request = None, None, True
        self.is_negated |= cue in ("not", "stop")
        self.is_request |= cue in ("please", "stop")
        self.is_past |= cue == "past"
        self.is_unsure |= cue == "maybe"
        return True

    def is_empty(self) -> bool:
        return self.subject is None and self.modal is None and not self.is_request

    def continued_by(self, following: "Lead") -> "Lead":
        """The lead of a second verb, as in "I'll move and draw" or "I have an Open but can't get there"."""
        if following.modal is not None:
            return replace(following, subject=self.subject, is_named=self.is_named)
        return replace(self, is_negated=following.is_negated)

    def stance(self, form: Form, is_question: bool) -> Kind | None:
        """What the clause does with an action: `will`, `wont`, `shall`, `do`, `dont`, `what-plan`, or nothing."""
        subject, modal = self.subject, self.modal
        if self.is_past or form == "past" or subject == "other":
            return None
        if (form, modal) == ("base", "be") and subject is None:
            return None
        if (form == "ing" and modal == "do") or (self.is_unsure and subject is None and not self.is_request):
            return None
        if subject is None:
            subject = self._unspoken_subject(form, is_question)
        if subject == "i":
            if self.is_inverted:
                return "shall" if modal in ("should", "do") else None
            if is_question and modal in (None, "should"):
                return "shall"
            if self.is_unsure or modal == "would" or (self.is_negated and modal == "must"):
                return None
            return "wont" if self.is_negated else "will"
        if form == "ing" and modal in (None, "be") and not self.is_request:
            return "what-plan" if is_question or self.is_inverted or subject == "who" else None
        if self.is_named and not self.is_inverted and modal not in ("should", "must") and not is_question:
            return None
        if self.is_negated and (not self.is_inverted or (modal == "do" and not is_question)):
            is_an_order = modal in (None, "do", "should", "must") or (subject, modal) == ("we", "can")
            return "dont" if is_an_order else None
        is_foretelling = modal in ("will", "would") and not (
            self.is_inverted or is_question or subject in ("who", "we")
        )
        return None if subject is None or is_foretelling else "do"

    def _unspoken_subject(self, form: Form, is_question: bool) -> Subject | None:
        if self.is_request:
            return "you"
        if form == "ing" or self.modal in ("will", "can", "wish", "be"):
            return "you" if is_question else "i"
        if self.modal == "must":
            return "i"
        if self.modal == "should":
            return "i" if is_question else "we"
        return "you" if form == "base" and self.modal in (None, "do") else None
