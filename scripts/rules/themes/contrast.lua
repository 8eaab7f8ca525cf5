---@type luamino.Theme
return {
  kind = "theme",
  title = "High contrast",
  description = "Bright, flat blocks and white lines on black.",
  radius = 2,
  outlines = true,
  calm = true,
  colors = {
    background = "#000000",
    surface = "#000000",
    raised = "#303030",
    line = "#ffffff",
    text = "#ffffff",
    muted = "#e0e0e0",
    accent = "#ffee00",
    on_accent = "#000000",
    danger = "#ff8080",
    good = "#55ff99",
    well = "#000000",
    grid = "#333333",
  },
  blocks = {
    cyan = "#00ffff",
    yellow = "#ffff00",
    purple = "#ff70ff",
    green = "#00e000",
    red = "#ff4040",
    blue = "#6090ff",
    orange = "#ffa000",
    gray = "#b0b0b0",
  },
  block_shader = [[
    vec4 block(vec3 color, vec2 at, float size) {
      float gap = max(1.0, floor(size / 12.0));
      return vec4(color, step(rounded_box(at + gap / 2.0, vec2(size - gap) / 2.0, 0.0), 0.0));
    }
  ]],
}
