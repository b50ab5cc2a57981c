"""Each game's ship sheet, by its `system`."""

from data.files import solomon_sheet, star_heroes_sheet

LAYOUTS = {layout.system: layout for layout in (star_heroes_sheet.LAYOUT, solomon_sheet.LAYOUT)}
