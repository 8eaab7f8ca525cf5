--- The readers of text that people write or paste. Each gives a fault, or a result that makes sense.
local Decoder = require("terminal.decoder")
local Search = require("host.search")
local Settings = require("host.settings")
local arguments = require("cli.flags.arguments")
local fault = require("host.base.fault")
local field_file = require("host.search.field_file")
local finder_options = require("host.search.finder_options")
local fumen = require("host.fumen")
local gamepad_mappings = require("host.settings.gamepad_mappings")
local input_list = require("host.game.input_list")
local input_script = require("host.game.input_script")
local json = require("host.base.json")
local msgpack = require("host.base.msgpack")
local patterns = require("host.search.patterns")
local schema = require("host.settings.schema")
local scratch_file = require("fuzz.scratch_file")
local tetrio_handling = require("host.settings.tetrio_handling")
local text = require("host.base.text")
local vary = require("fuzz.vary")

local readers = {}

local function same(a, b, what)
  assert(msgpack.encode(a) == msgpack.encode(b), what)
end

readers.encodings = {
  samples = { "\xef\xbb\xbfa\r\n\u{a0}b\r\r\nc\26", "\xff\xfea\0\r\0\n\0", "a\xc2\x85\27\xff\n" },
  try = function(bytes)
    local shown = text.printable(bytes)
    assert(utf8.len(shown) and not shown:find("[\0-\8\11-\31\127]"), "it is not printable")
    assert(json.decode(json.encode({ (bytes:gsub("\0", "")) })), "it cannot be written as JSON")
    local stream <close> = assert(io.open(scratch_file("lines.txt", bytes), "rb"))
    return fault.catch(function()
      for line in text.stream_lines(stream, 40) do
        assert(not line:find("[\r\n]") or #line > 40, "a line holds a line end")
        text.trim(line)
      end
    end)
  end,
}

readers.fumen = {
  try = function(bytes)
    local ok, pages = fault.catch(fumen.decode, bytes)
    if not ok then return false end
    require("host.fumen.answer")(bytes)
    fumen.with_piece_locked(pages[1])
    local again = fumen.decode(fumen.encode(pages))
    for i, page in ipairs(pages) do
      -- Escaping can lengthen a comment, and then it is cut.
      if #page.comment > 300 then again[i].comment = page.comment end
    end
    same(again, pages, "the pages changed")
    return true
  end,
}

local T_PIECE = { name = "T", cells = { { 0, 1 }, { 1, 1 }, { 2, 1 }, { 1, 2 } } }

readers.fumen_json = vary.among({
  {
    { board = { "IIII##...." }, piece = T_PIECE, comment = "#Q=[](T)IO", lock = false },
    { board = {}, comment = "é" },
  },
}, function(pages)
  local ok, written = fault.catch(fumen.encode, json.decode(json.encode(pages)) or {})
  return ok and fumen.decode(written)
end)

readers.finder_options = {
  samples = { '4 -p "*p4" --drop=hard -H avoid -K @srs -r no', "#Q=[S](T)IO", "-pp a.txt" },
  try = function(bytes)
    return fault.catch(finder_options.parse, bytes, {})
  end,
}

readers.board_file = {
  samples = { "..T_\n##…\n", "4 # lines\nXX**..++__\n", "# a\nv115@9gF8DeF8DeF8DeF8NeAgH" },
  try = function(bytes)
    local path = scratch_file("board.txt", bytes)
    fault.catch(field_file.read_setup, path)
    local ok, field = fault.catch(field_file.read, path, nil, 20)
    for _, row in ipairs(ok and field.board or {}) do
      assert(#row == #field.board[1] and not row:find("[%c ]"), "a row is malformed")
    end
    return ok
  end,
}

readers.patterns = {
  samples = { "I,[SZ]!,*p2", "[^TI]p2 é; bar,O,o # two\nT,T,T" },
  try = function(bytes)
    local names = { "I", "J", "L", "O", "S", "T", "Z", "bar", "é" }
    local ok, all = fault.catch(patterns.parse, bytes, names, "patterns", true)
    if not ok then return false end
    local length, count = math.min(all.length, 2), 0
    patterns.each(all, length, function(queue)
      assert(#queue == length)
      count = count + 1
    end)
    assert(count > 0 and count <= patterns.size(all, length) and patterns.names(all, names)[1])
    fault.catch(patterns.size, all, all.length)
    return true
  end,
}

local MATCH = { actions = { { name = "Boost" } }, match = { players = 3 } }

readers.inputs = {
  samples = { "12 +left\n3.5e1 − 2:Hard # late\n0 +boost\n", "left, 3:cw" },
  try = function(bytes)
    fault.catch(input_script.actions, bytes, MATCH)
    local ok, list = fault.catch(input_script.read, scratch_file("inputs.txt", bytes), MATCH)
    if not ok then return false end
    local last = 0
    for batch in input_list.batches(list) do
      for at = 1, #batch, 3 do
        assert(batch[at] >= last and batch[at + 1], "the inputs are out of order")
        last = batch[at]
      end
    end
    return true
  end,
}

local KICK_FILE = { "L.NE=(0,0)(@-1,+1)\\\n (0,2)" }
for piece in ("IJLOSTZ"):gmatch(".") do
  for turn in ("NE ES SW WN NW WS SE EN"):gmatch("%S+") do
    local key = piece .. "." .. turn
    KICK_FILE[#KICK_FILE + 1] = key ~= "L.NE" and key .. "=&L.NE" or nil
  end
end

readers.kick_file = {
  samples = { table.concat(KICK_FILE, "\n"), "! a\nT.0R : (1,1);" },
  try = function(bytes)
    local path, rules = scratch_file("kicks.properties", bytes), { pieces = {} }
    if not fault.catch(require("host.search.kick_file").apply, path, rules) then return false end
    debug.sethook()
    return Search.of({ rotation = path }):perft({ "L" }, 1)
  end,
}

readers.settings = {
  samples = {
    "version = 1\ndas = 8,5 f # quick\nsdf = instant\nghost = 'off'\neffects = 50%\n",
    "keys.hard = up, Left Shift\nkeys.undo = ctrl+z\nbuttons.cw = button_3\ntheme = “paper”\n",
    "\xef\xbb\xbf# das = 1 ms\r\np2.arr = 0\r\nlanguage = ja\r\nscale = auto\r\n",
  },
  try = function(bytes)
    local settings = Settings.load(scratch_file("settings.txt", bytes))
    settings:handling(50, 2)
    require("host.play.controls").keymaps({}, settings)
    for _, name in ipairs(schema.names) do
      if settings:place(name) then settings:set(name, settings:get(name)) end
    end
    settings:set("ghost", nil)
    local problems = #settings.problems
    settings:save()
    assert(#settings.problems <= problems, "saving has spoilt a line")
    return problems == 0
  end,
}

readers.tetrio_settings = vary.among({
  {
    handling = { das = 7, arr = 0, dcd = 1, sdf = 41, safelock = true, cancel = false, irs = "tap" },
  },
}, function(config)
  local path = scratch_file("config.ttc", json.encode(config))
  return fault.catch(tetrio_handling.import, path, Settings.load(path .. ".txt"))
end)

local GUID = "030000005e0400008e02000014010000"

readers.gamepad_mappings = {
  samples = { GUID .. ",Pad,a:b0,-leftx:+a1~,dpup:h0.1,platform:Linux,\nxinput,a,b" },
  try = function(bytes)
    scratch_file("gamecontrollerdb.txt", bytes)
    return gamepad_mappings.find(GUID)
  end,
}

readers.terminal = {
  samples = { "\27[?3u\27[97:65:97;5:3u\27[1;1:2A\27OP\27[15~a\3\27[O\27" },
  try = function(bytes)
    local whole, split, events = Decoder.new():feed(bytes), Decoder.new(), {}
    for character in bytes:gmatch(".") do
      local decoded = split:feed(character)
      table.move(decoded, 1, #decoded, #events + 1, events)
    end
    split:flush()
    -- A long sequence is dropped if it comes in parts.
    if #bytes < 64 then same(events, whole, "splitting the bytes changes the keys") end
    return whole[1]
  end,
}

local COMMANDS = require("host.base.modules")("cli.commands")

readers.command_line = {
  samples = {
    "sim\0zen\0--seeds=1..9\0--with\0a,b\0--option\0a=1\0--bot\0beam\0--frames\0009",
    "solve\0--drop\0hard\0--lines\0004\0--",
    "serve\0--listen\0[::1]:0",
    "play\0--join\0ws://127.0.0.1:1/a",
  },
  try = function(bytes)
    local words = {}
    for word in bytes:gmatch("[^\0]*") do
      words[#words + 1] = word
    end
    return fault.catch(function()
      local name = arguments.choose("command", table.remove(words, 1), COMMANDS)
      arguments.parse(name, require("cli.commands." .. name), words)
    end)
  end,
}

local BOARD = { "....", "#.##" }

-- stylua: ignore
readers.queries = vary.among({
  { op = "turn", piece = "T", state = 0, turn = "cw", cells = T_PIECE.cells, board = BOARD },
  { op = "placements", piece = "T", board = BOARD, width = 4, rotation = "ars", flip = true },
  { op = "perft", queue = { "T", "O" }, depth = 1, board = BOARD, pieces = "tetrominoes" },
  { op = "deal", count = 3, seed = 1, randomizer = "bag", pieces = "tetrominoes" },
}, function(request)
  if type(request) ~= "table" then return false end
  -- These rightly take long.
  if type(request.queue) == "table" then request.queue[3] = nil end
  if math.type(request.count) and request.count < 1e7 then request.count = request.count % 99 end
  local input <close> = assert(io.open(scratch_file("queries", json.encode(request)), "rb"))
  local output <close> = assert(io.tmpfile())
  local stdin, stdout = io.stdin, io.stdout
  io.stdin, io.stdout = input, output -- luacheck: ignore 122
  local ok, problem = xpcall(require("cli.commands.query").run, debug.traceback)
  io.stdin, io.stdout = stdin, stdout -- luacheck: ignore 122
  assert(ok, problem)
  local answer = output:seek("set") and output:read("a")
  assert(not answer:find("attempt to") and not answer:find("bad argument"), answer)
  return not answer:find('^{"error"')
end)

readers.queries.is_in_rules = true

return readers
