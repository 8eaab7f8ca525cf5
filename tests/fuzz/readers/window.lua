--- What only the window reads: sounds, skins, and the views, events and drawings of a stranger's
--- engine. It paints into a frame that is never shown.
local Driver = require("support.ui")
local audio = require("luamino.audio")
local crc32 = require("bench.support.crc32")
local fault = require("host.base.fault")
local paint_frame = require("fuzz.paint_frame")
local scratch_file = require("fuzz.scratch_file")
local skins = require("ui.look.skins")
local untrusted = require("host.game.untrusted")
local vary = require("fuzz.vary")

local readers = {}

local function wav(tag, channels, bits)
  local format = ("<I2I2I4I4I2I2"):pack(tag, channels, 8000, 0, 0, bits) .. ("\0"):rep(8) .. "\1\0"
  return "RIFF\0\0\0\0WAVE" .. ("<c4s4c4s4"):pack("fmt ", format, "data", ("\x7f"):rep(24))
end

readers.sound = {
  samples = { wav(1, 1, 8), wav(3, 2, 32), wav(0xfffe, 2, 24) },
  try = function(bytes)
    local sound = audio.decode(bytes)
    if not sound then return false end
    sound:samples(100)
    sound:samples(100, 3)
    sound:free()
    return true
  end,
}

--- A black PNG image of one bit to a pixel, which is stored without compression.
local function png(width, height)
  local function chunk(name, bytes)
    return (">I4"):pack(#bytes) .. name .. bytes .. (">I4"):pack(crc32(name .. bytes))
  end
  local size = height * (1 + (width + 7) // 8)
  local pixels = ("<BBBI2I2"):pack(0x78, 1, 1, size, size ~ 0xffff) .. ("\0"):rep(size)
  return "\x89PNG\r\n\26\n"
    .. chunk("IHDR", (">I4I4BBBBB"):pack(width, height, 1, 0, 0, 0, 0))
    .. chunk("IDAT", pixels .. (">I2I2"):pack(size % 65521, 1))
    .. chunk("IEND", "")
end

--- libpng reads the pixels, so only the sheet's size is ours to get wrong.
readers.skin = {
  samples = { ("<I2I2"):pack(89, 9), ("<I2I2"):pack(255, 255), ("<I2I2"):pack(7, 2) },
  try = function(bytes)
    local width, height = ("<I2I2"):unpack(bytes .. "\0\0\0\0")
    width, height = width % 520 + 1, height % 520 + 1
    scratch_file("skins/a.png", png(width, height))
    local ok, sheet = fault.catch(skins.load, "a")
    for _, tile in pairs(ok and sheet.tiles or {}) do
      local x, y, side = table.unpack(tile)
      assert(side > 0 and x + side <= width and y + side <= height, "a tile is outside the sheet")
    end
    return ok
  end,
}

local function box(kind, fields)
  fields.type, fields.x, fields.y = kind, 10, 20
  fields.width, fields.height = fields.width or 30, fields.height or 40
  return fields
end

local CELLS, MIXED = { { 0, 0, 1 }, { 1, 0, 2 } }, { "red", 255, 0.5, 1 }
local STYLE =
  { color = "red", shape = "ball", symbol = "star", joins = "same", mark = "x", opacity = 1 }
local PICTURED =
  { color = "red", image = paint_frame.IMAGE, part = { 0, 0, 2, 2 }, frames = 2, rate = 3 }
local SHADER =
  { source = "uniform vec4 a; vec3 paint(vec2 at) { return a.rgb; }", script = "a", line = 1 }

-- stylua: ignore
local LISTS = {
  { box("rect", { color = MIXED, radius = 2, outline = 1, glow = 3, right = "text", is_round = true }),
    box("rect", { color = "red", bottom = 255 }), box("block", { color = "#fff" }),
    box("line", { x2 = 3, y2 = 4, color = "red", thickness = 2 }),
    { type = "polygon", points = { 0, 0, 90, 0, 20, 20, 0, 90 }, color = "red" } },
  { { type = "push" }, box("move", {}), { type = "scale", amount = 2 }, { type = "rotate", amount = 1 },
    box("clip", {}), { type = "opacity", amount = 0.5 }, { type = "blend", mode = "add" },
    box("rect", { color = "red" }), box("text", { text = "a" }), box("cell", { cell = 1 }),
    { type = "polygon", points = { 0, 0, 90, 0, 0, 90 }, color = "red" },
    box("image", { asset = paint_frame.IMAGE, color = "white", part = { 0, 0, 2, 2 } }), { type = "pop" } },
  { box("text", { text = "a {b} 日本", values = { b = "c" }, upper = true, font = "bold", align = "center",
      suffix = { text = "d", size = 9, color = "red" } }), box("text", { text = "a b c", lines = 2 }) },
  { box("cell", { style = STYLE, dim = 0.5, light = 0.5, ghost = true }), box("cell", { style = PICTURED }),
    box("piece", { cells = CELLS, size = 9, color = "red", opacity = 0.5 }),
    box("board", { width = 2, height = 3, size = 9, rows = { "\1\0\2\0", { 2, 1 } }, grid = "grid", above = 1,
      stack_opacity = 1, piece = { cells = CELLS, ghost = 1, lock = 0.5 } }) },
  { box("particles", { age = 0.5, seed = 1, burst = { count = 9, life = 1, size = 4, end_size = 2, speed = 9,
      shape = "spark", color = "red", drag = 1, spin = 1, gravity = 1, loop = true, width = 1 } }),
    box("shader", { shader = SHADER, uniforms = { a = { color = "red" } }, rate = 1, resolution = 1, time = 1 }),
    { type = "group", name = "a", items = { box("drawing", { layer = "over", player = 1 }) } }, "a" },
}

readers.drawing = vary.among(LISTS, function(list)
  local painter = paint_frame.painter()
  return fault.catch(paint_frame.paint, painter, list)
    and fault.catch(paint_frame.paint, painter, list)
end)

local SETUPS = {
  { mode = "marathon", board = { "###....###" }, queue = { "I" } },
  { mode = "jellies", board = { "RRRR.." } },
  { mode = "gems" },
  { mode = "zen", match = "versus" },
  { mode = "zen", match = "royale", players = { {}, {}, {} } },
  { mode = "master", is_lost = true },
  { mode = "academy", stage = "move", is_lost = true },
  { mode = "zen", match = "versus", rounds = 1, is_lost = true },
}

--- Opens a game, and keeps what its engine says after a piece has been dropped, or enough to lose.
local function first_words(number)
  local setup, said = SETUPS[number], { events = {} }
  setup.seed = 1
  local session <close> = require("host.game.session").new(setup, { events = true })
  for i = 0, setup.is_lost and 200 or 0 do
    session:events()
    session:input(i * 50000, "hard", true)
    session:input(i * 50000 + 2000, "hard", false)
    if session.status ~= "playing" then break end
  end
  said.info, said.view, said.events = session.info, session:view(), session:events()
  return said
end

local windows, lie = {}, nil

--- Opens a window on a game whose engine says whatever `lie` has.
local function open_window(setup)
  lie = nil
  local ui = Driver.open("play", setup, { unsaved = true })
  local session = ui.app:top().session
  local sandbox = session.sandbox
  session.sandbox = setmetatable({}, {
    __index = function(_, method)
      return function(_, entry, ...)
        if lie and (entry == "view" or entry == "events") then return lie[entry] end
        return sandbox[method](sandbox, entry, ...)
      end
    end,
  })
  untrusted.session(session)
  return ui
end

--- The game may stop with a fault, but the window must go on.
readers.views = vary.target(#SETUPS, first_words, function(said, number)
  windows[number] = windows[number] or open_window(SETUPS[number])
  local ui = windows[number]
  local play, session = ui.app:top(), ui.app:top().session
  said = type(said) == "table" and said or {}
  if not fault.catch(untrusted.session, { info = said.info, setup = session.setup }) then
    return false
  end
  lie, session.info, play.views.last = said, said.info, nil
  play.game.state, play.dialog, play.ended_at = "running", nil, nil
  play.playfield:start_scene()
  play:bind_keys()
  ui:frame(1)
  -- The results, if it has ended, come at once.
  play.ended_at = play.ended_at and -math.huge
  ui:frame(1)
  lie = nil
  return play.state ~= "failed"
end)

return readers
