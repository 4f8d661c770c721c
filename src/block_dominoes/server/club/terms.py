"""What a request says of an event that is being set up."""

from pydantic import Field

from ...club.events import Event
from ...club.terms import FORMATS
from ..bodies import RulesBody


class EventTerms(RulesBody):
    names: list[str] = Field(examples=[["Ana", "Ben", "Cy", "Di"]])
    format: str | None = Field(None, examples=list(FORMATS))
    ranking: str = "margin"
    title: str = ""
    tables: int | None = None
    seed: int | None = None

    def event(self) -> Event:
        terms = (self.names, self.chosen_rules(), self.format, self.ranking, self.seed)
        return Event(*terms, title=self.title, tables=self.tables)
