--- Every other theme is laid over this one, so it sets everything.
---@type luamino.Theme
return {
  kind = "theme",
  title = "Moonlight",
  description = "Soft blocks on a night sky.",
  font = "Inter",
  heading_font = "Inter Display",
  radius = 10,
  colors = {
    background = "#0e111b",
    surface = "#171c2b",
    raised = "#252c42",
    line = "#343d59",
    text = "#eef0f8",
    muted = "#929bb8",
    accent = "#ffd98a",
    on_accent = "#1d1808",
    danger = "#ff6b7d",
    good = "#6fdc9c",
    well = "#080a11",
    grid = "#151927",
  },
  blocks = {
    cyan = "#4fd4ea",
    yellow = "#f8d65c",
    purple = "#b787f7",
    green = "#72dd8b",
    red = "#f86c7e",
    blue = "#5f8ff9",
    orange = "#fba158",
    gray = "#69728e",
  },
}
