---@type luamino.Theme
return {
  kind = "theme",
  title = "Paper",
  description = "Inked tiles on a warm, light page.",
  heading_font = "serif",
  radius = 5,
  colors = {
    background = "#efe8da",
    surface = "#faf6ec",
    raised = "#e2d8c3",
    line = "#a89c84",
    text = "#2b2620",
    muted = "#675d4e",
    accent = "#a63d1f",
    on_accent = "#fffaf0",
    danger = "#b3212f",
    good = "#2c6e46",
    well = "#fdfbf5",
    grid = "#ebe4d4",
  },
  blocks = {
    cyan = "#5fb3bf",
    yellow = "#e8bd4a",
    purple = "#9d7bb8",
    green = "#80ad62",
    red = "#d8655a",
    blue = "#5d83bd",
    orange = "#e48f4b",
    gray = "#b3aa99",
  },
  block_shader = [[
    vec4 block(vec3 color, vec2 at, float size) {
      float edge = rounded_box(at + 0.5, vec2(size - 1.0) / 2.0, size * 0.22);
      float ink = clamp(edge + max(1.0, size * 0.055) + 0.5, 0.0, 1.0);
      return vec4(color * mix(1.0, 0.5, ink), clamp(0.5 - edge, 0.0, 1.0));
    }
  ]],
}
