"""The ship, as an edition lays it out (2.2)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from odyssey.core.editions.model import Id, Problem, Section
from odyssey.core.text import as_id, printable
from odyssey.games.hal.schema.ids import MOST_DOORS, MOST_SPACES, USUAL_PHONE_IDS, USUAL_SPACE_IDS, USUAL_SPACE_NAMES

AsId = BeforeValidator(lambda value: as_id(str(value)) if type(value) in (str, int) else value)
Draw = Annotated[int, Field(ge=0, le=6)]
NumberedDoor = Annotated[Literal["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"], AsId]
AnyDoor = Annotated[Literal["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "pod"], AsId]
TwoSpaces = Annotated[list[Id], Field(min_length=2, max_length=2)]

_NEEDED = [space for space in USUAL_SPACE_IDS if space not in (*USUAL_PHONE_IDS, "pod")]
_MOST_ADDED = MOST_SPACES - len(USUAL_SPACE_IDS)


class SpaceCard(Section):
    name: Annotated[str, Field(max_length=30), AfterValidator(printable)] = ""
    """What the table calls the space, if not its usual name."""
    phone: bool = False
    """Whether a space that you add is a picturephone."""
    draw: Draw | None = None
    """Cards drawn here, in place of the number for its kind in `crew.draw`. A plain space that you add draws none."""
    draw_without_comms: Draw | None = None
    """Cards drawn here while comms is terminated, if that differs from what its kind says."""
    room: int | None = Field(default=None, ge=1, le=5)
    """The most crew members who can stop here. Others may still pass through. Without this, the pod holds one."""


class ShipPlan(Section):
    loop: list[Id] = Field(max_length=MOST_SPACES - 1)
    """Every space but the pod, in order round the loop."""
    shortcuts: list[TwoSpaces] = Field(default_factory=list, max_length=4)
    """Pairs of spaces that are joined across the loop."""
    walls: list[TwoSpaces] = Field(default_factory=list, max_length=4)
    """Pairs of spaces that lie side by side in the loop with no way between them. This makes a dead end."""
    doors: dict[NumberedDoor, TwoSpaces] = Field(max_length=MOST_DOORS - 1)
    """The two neighbouring spaces that each numbered door lies between. HAL's deck has a card for each."""
    closed: list[AnyDoor] = Field(default_factory=list, max_length=MOST_DOORS)
    """The doors that start closed, with their cards in the trash."""
    spaces: dict[Id, SpaceCard] = Field(default_factory=dict, max_length=MOST_SPACES)
    """Spaces that you add to the loop, and any of the usual ones that has its own name, draw or room."""

    def space(self, space: str) -> SpaceCard:
        return self.spaces.get(space, SpaceCard())

    def phones(self) -> list[str]:
        return [space for space in self.loop if space in USUAL_PHONE_IDS or self.space(space).phone]

    def space_names(self) -> dict[str, str]:
        return {
            space: self.space(space).name or USUAL_SPACE_NAMES.get(space, space.replace("-", " ").title())
            for space in [*self.loop, "pod"]
        }

    def door_ids(self) -> list[str]:
        return [*sorted(self.doors, key=int), "pod"]

    def links(self) -> list[tuple[str, str, str]]:
        """Every two neighbouring spaces, and the id of the door between them or else a blank."""
        doors = {frozenset(spaces): door for door, spaces in self.doors.items()}
        inside = [(one, other, doors.get(frozenset((one, other)), "")) for one, other in self._neighbours()]
        return [*inside, ("pod-bay", "pod", "pod")]

    def _neighbours(self) -> list[tuple[str, str]]:
        walled = [frozenset(pair) for pair in self.walls]
        joined = [pair for pair in self._round_the_loop() if frozenset(pair) not in walled]
        return [*joined, *((one, other) for one, other in self.shortcuts)]

    def _round_the_loop(self) -> list[tuple[str, str]]:
        return list(zip(self.loop, self.loop[1:] + self.loop[:1], strict=True))

    def problems(self) -> Iterator[Problem]:
        if with_spaces := list(self._problems_with_spaces()):
            yield from with_spaces
        else:
            yield from self._problems_with_shortcuts()
            yield from self._problems_with_walls()
            yield from self._problems_with_doors()

    def _problems_with_spaces(self) -> Iterator[Problem]:
        known = [*USUAL_SPACE_IDS[:-1], *(space for space in self.spaces if space not in USUAL_SPACE_IDS)]
        for place, space in enumerate(self.loop):
            if space not in known:
                cause = f"the loop has no space {space!r}. Use one of {', '.join(known)}, or add it under ship.spaces"
                yield Problem(("ship", "loop", place), cause)
                return
        if missing := [space for space in [*_NEEDED, *self.spaces] if space not in (*self.loop, "pod")]:
            lost = " and ".join(dict.fromkeys(missing))
            yield Problem(("ship", "loop"), f"{lost} cannot be reached: list each space once")
        elif twice := [space for space in self.loop if self.loop.count(space) > 1]:
            yield Problem(("ship", "loop"), f"{twice[0]} is there twice: list each space once")
        if sum(space not in USUAL_SPACE_IDS for space in self.spaces) > _MOST_ADDED:
            yield Problem(("ship", "spaces"), f"at most {_MOST_ADDED} spaces can be added")
        for space, card in self.spaces.items():
            if card.phone and space in USUAL_SPACE_IDS and space not in USUAL_PHONE_IDS:
                yield Problem(("ship", "spaces", space, "phone"), f"{space} cannot be a picturephone too")

    def _problems_with_shortcuts(self) -> Iterator[Problem]:
        joined = [frozenset(pair) for pair in self._round_the_loop()]
        for place, (one, other) in enumerate(self.shortcuts):
            key = ("ship", "shortcuts", place)
            if strangers := [space for space in (one, other) if space not in self.loop]:
                yield Problem(key, f"{strangers[0]} is not in the loop, which has {', '.join(self.loop)}")
            elif one == other or frozenset((one, other)) in joined:
                yield Problem(key, f"{one} and {other} are already joined")
            joined.append(frozenset((one, other)))

    def _problems_with_walls(self) -> Iterator[Problem]:
        for place, (one, other) in enumerate(self.walls):
            if frozenset((one, other)) not in map(frozenset, self._round_the_loop()):
                yield Problem(("ship", "walls", place), f"{one} and {other} are not side by side in the loop")
        reached = {"pod-bay"}
        for _ in self.loop:
            reached |= {space for pair in self._neighbours() if not reached.isdisjoint(pair) for space in pair}
        if cut_off := [space for space in self.loop if space not in reached]:
            yield Problem(("ship", "walls"), f"they leave no way to {cut_off[0]}")

    def _problems_with_doors(self) -> Iterator[Problem]:
        for place, door in enumerate(self.closed):
            if door not in self.door_ids():
                yield Problem(("ship", "closed", place), f"the ship's doors are {', '.join(self.door_ids())}")
        placed: dict[frozenset[str], str] = {}
        for door, spaces in self.doors.items():
            link = frozenset(spaces)
            if link in map(frozenset, self.walls):
                yield Problem(("ship", "doors", door), f"there is a wall between {spaces[0]} and {spaces[1]}")
            elif link not in map(frozenset, self._neighbours()):
                cause = f"{spaces[0]} and {spaces[1]} are not neighbours in the loop, and no shortcut joins them"
                yield Problem(("ship", "doors", door), cause)
            elif placed.setdefault(link, door) != door:
                yield Problem(("ship", "doors", door), f"door {placed[link]} is already there")
