--- The painter of a canvas's lists, which it cannot trust.
local Driver = require("support.ui")
local Game = require("support.game")
local Painter = require("ui.canvas")
local core = require("luamino.core")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local paint = require("ui.look.paint")
local t = require("support.test")

local function new_painter()
  Driver.open()
  return Painter.new({ name = "own", image_of = require("host.mods.images")(function() end) })
end

local function quads(painter, list, context)
  draw.begin(640, 480, 1, 0)
  painter:paint(list, context or {})
  return (select(2, draw.counts()))
end

local EVERY_ITEM = [[
  c:rect(0, 0, 9, 9, c:mix("red", c:fade("blue", 0.5), 0.5), { radius = 1, glow = 1, right = "red" })
  c:push() c:move(1, 1) c:scale(2) c:rotate(1) c:clip(0, 0, 9, 9) c:opacity(0.5) c:blend("add")
  c:line(0, 0, 1, 1) c:polygon({ 0, 0, 4, 0, 2, 2 }) c:block(0, 0, 1) c:pop() c:layer("over")
  c:text("a {b}", 0, 0, 1, "red", { values = { b = 1 }, upper = true, suffix = { text = "c" } })
  c:text("a b c", 0, 0, 1, "red", { width = 1, lines = 2 })
  c:cell({ shape = "blob", symbol = "eyes", mark = "m", joins = "up" }, 0, 0, 1, { dim = 0.5 })
  local piece = { cells = { { 0, 0, 2 }, { 1, 0, 2 } }, ghost = 1, lock = 0.5 }
  c:piece(piece, 0, 0, 4, 4, 1, { ghost = true, color = "red" })
  c:board({ width = 2, height = 2, rows = { { 1, 2 } }, piece = piece }, 0, 0, 1, { grid = "red", above = 1 })
  c:particles({ count = 9, life = 1, size = 1, shape = "star", color = "red", loop = true }, 0, 0, 0.5)
  c:shader(s, 0, 0, 9, 9, { uniforms = { u = "red" }, rate = 1, resolution = 0.5, time = 1 })]]

t.test("whatever is wrong with a list, it is a script's fault, and the pen is as it was", function()
  local painter, random = new_painter(), core.random(1, "canvas")
  local session = Game.new({
    before = "local s = luamino.shader('uniform vec3 u; vec3 paint(vec2 at) { return u; }')",
    body = "on_draw = function(_, c) " .. EVERY_ITEM .. " end",
  }).session
  local odd = { false, -1, 0, 1e300, -1e300, 0 / 0, math.huge, math.maxinteger, "x", {}, { {} } }
  local function spoil(holder)
    local keys = {}
    for key in pairs(holder) do
      keys[#keys + 1] = key
    end
    table.sort(keys, function(a, b)
      return tostring(a) < tostring(b)
    end)
    local key = keys[random:integer(1, #keys)]
    if type(holder[key]) == "table" and next(holder[key]) and random:integer(1, 6) > 1 then
      return spoil(holder[key])
    end
    holder[key] = odd[random:integer(1, #odd)] or nil
  end
  local faults, rounds = 0, 400
  for round = 0, rounds do
    local view = session:view()
    if round > 0 then spoil(view.drawing) end
    local list = { { type = "drawing", layer = "over", x = 100, y = 400, width = 20 } }
    local ok = fault.catch(quads, painter, list, {
      styles = view.styles,
      drawing = function()
        return view.drawing, session.info
      end,
    })
    assert(ok or round > 0, "the list was refused as it was made")
    t.equal({ draw.scale(1), draw.opacity(1), draw.push() }, { 1, 1, 0 })
    faults = faults + (ok and 0 or 1)
  end
  assert(faults > rounds / 10 and faults < rounds, faults)
end)

t.test("the grid of a board of any width has a bounded number of lines", function()
  for _, width in ipairs({ math.mininteger, math.maxinteger }) do
    local board = { type = "board", x = 0, y = 0, size = 20, height = 1, rows = {}, grid = "red" }
    board.width = width
    assert(quads(new_painter(), { board }) <= 257)
  end
end)

t.test("a group is kept while each frame names it", function()
  local painter, rect =
    new_painter(), { type = "rect", x = 0, y = 0, width = 5, height = 5, color = "red" }
  t.equal(quads(painter, { { type = "group", name = "a", items = { rect, rect } } }), 2)
  t.equal(quads(painter, { "a" }), 2)
  t.equal(quads(painter, { { type = "group", name = "a", items = { rect } } }), 1)
  t.equal(quads(painter, {}), 0)
  t.fails(function()
    quads(painter, { "a" })
  end, "own: its drawing is malformed")
end)

t.test("a board of thousands of flat cells is one quad", function()
  local rows = {}
  for y = 1, 128 do
    rows[y] = ("\1\0\2\0"):rep(32)
  end
  local board = { type = "board", x = 0, y = 0, size = 5, width = 64, height = 128, rows = rows }
  local styles = { { color = "red", shape = "flat" }, { color = "blue", shape = "flat" } }
  t.equal(quads(new_painter(), { board }, { styles = styles }), 1)
end)

t.test("a cell whose image is missing still shows, and an animated one asks for frames", function()
  local painter, cell =
    new_painter(), { type = "cell", cell = 1, x = 0, y = 0, width = 20, height = 20 }
  local style = { color = "red", image = "gone/gone.png", part = { 0, 0, 2, 2 }, frames = 2 }
  t.equal({ quads(painter, { cell }, { styles = { style } }), paint.is_moving }, { 1, false })
  style.image = "luamino/themes/pixel.png"
  t.equal({ quads(painter, { cell }, { styles = { style } }), paint.is_moving }, { 1, true })
end)
