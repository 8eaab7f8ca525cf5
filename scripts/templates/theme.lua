-- A theme. What it leaves out comes from the default theme.

---@type luamino.Theme
return {
  kind = "theme",
  title = "TITLE",
  radius = 10, -- of the corners of panels

  -- The interface.
  colors = { background = "#0b1f24", surface = "#12303a", accent = "#ffc857" },

  -- Rules give their cells colours by name, and a theme says what those look like.
  blocks = { cyan = "#7fe7dc", red = "#ff6f69" },
}
