--- Sound calls of a canvas, which other lists of calls add to their own.
local IMAGE = "luamino/themes/pixel.png"
local PIECE = { cells = { { 0, 0, 1 }, { 1, 0, 2 } }, ghost = 1, lock = 0.5 }
local BOARD =
  { width = 2, height = 3, rows = { { 1, 0 }, { 2, 2 } }, piece = PIECE, stack_opacity = 1 }
local LOOK = { opacity = 0.5, color = "red", dim = 0.1, light = 0.1, ghost = true }
local STYLE = { color = "red", shape = "blob", symbol = "star", joins = "same", mark = "x" }
local PICTURED = { image = IMAGE, part = { 0, 0, 2, 2 }, frames = 2, rate = 8 }

-- luacheck: read globals luamino
local SHADER = luamino.shader("uniform vec4 a; vec3 paint(vec2 at) { return a.rgb * time; }")

local function inside(c)
  return function()
    c:step("Canvas")
    c:step("Canvas")
  end
end

local function burst(c)
  local shape = c:pick({ "square", "circle", "glow", "spark", "block", "star" })
  local image = c:byte() > 200 and IMAGE or nil
  -- stylua: ignore
  return {
    count = 9, life = 1, size = 4, end_size = 1, shape = shape, image = image, speed = 9, drag = c:byte(),
    color = "red", end_color = "text", direction = 1, spread = 1, gravity = 9, spin = 1, width = 5, loop = c:flag(),
  }, 9, 9, 0.5, 1
end

-- stylua: ignore
return {
  { "Canvas", "rect", { 1, 2, 30, 40, "red", 3 },
    { 1, 2, 30, 40, 255, { radius = 1, outline = 1, glow = 2, bottom = "text" } } },
  { "Canvas", "circle", { 9, 9, 5, "#fff", { glow = 2, right = "red" } } },
  { "Canvas", "line", { 1, 2, 30, 40, "red", 2 } },
  { "Canvas", "polygon", { { 0, 0, 90, 0, 20, 20, 0, 90 }, "red" } },
  { "Canvas", "text", { "text", 1, 2, 9, "red", "left", 20 },
    { "a {b}", 1, 2, 20, "red", { values = { b = 1 }, upper = true, suffix = { text = "c", size = 5 } } },
    { "a b c 日本", 1, 2, 9, "red", { width = 20, lines = 2, font = "bold", align = "center" } } },
  { "Canvas", "image", { IMAGE, 1, 2, 30, 40, "red", { 0, 0, 2, 2 } } },
  { "Canvas", "block", { 1, 2, 9, "red" } },
  { "Canvas", "cell", { 1, 1, 2, 9, LOOK }, { STYLE, 1, 2, 9 }, { PICTURED, 1, 2, 9 } },
  { "Canvas", "piece", { PIECE, 1, 2, 30, 40, 9, LOOK } },
  { "Canvas", "board", { BOARD, 1, 2, 9 },
    { BOARD, 1, 2, 9, { grid = "grid", above = 1, ghost = 0.5, piece = false } } },
  { "Canvas", "particles", burst },
  { "Canvas", "shader", { SHADER, 1, 2, 30, 40, { uniforms = { a = "red" }, time = 1, rate = 1, resolution = 0.5 } },
    { SHADER, 1, 2, 30, 40, { uniforms = { a = { 1, 2, 3, 4 } } } } },
  { "Canvas", "drawing", { "under", 1, 2, 9, 1 } },
  { "Canvas", "layer", { "under" }, { "over" } },
  { "Canvas", "push pop" },
  { "Canvas", "move", { 1, 2 } },
  { "Canvas", "scale rotate opacity", { 0.5 }, { 2 } },
  { "Canvas", "clip", { 1, 2, 30, 40 } },
  { "Canvas", "blend", { "add" }, { "multiply" } },
  { "Canvas", "group", function(c) return c:pick({ "a", "b" }), c:flag(), inside(c) end },
  { "Canvas", "mix", function(c) return c:the("table") or "red", "text", 0.5 end, { "red", 255, 0.5 } },
  { "Canvas", "fade", { "red", 0.5 } },
  words = " red text #fff left center bold heading add under ball gem flat capsule eyes up piece ",
}
