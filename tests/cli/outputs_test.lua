--- Other people's tools read our JSON. A field may be added, but none that is named here may go, or
--- change its type.
local games = require("support.games")
local json = require("host.base.json")
local t = require("support.test")

local S, N, B = "string", "number", "boolean"
local CELLS = { { N, N } }

local function state(more)
  local fields = { frames = N, status = S, pieces = N, lines = N, score = N, level = N, attack = N }
  fields.board, fields.next, fields.hold, fields.hash = { S }, { S }, S, S
  fields.piece = { name = S, state = N, cells = CELLS }
  for key, value in pairs(more) do
    fields[key] = value
  end
  return fields
end

local function assert_has(value, shape, path)
  t.equal(type(value), type(shape) == "table" and "table" or shape, path)
  for key, inner in pairs(type(shape) == "table" and shape or {}) do
    assert_has(value[key], inner, path .. "." .. key)
  end
end

local function gives(words, shape, input)
  t.test(
    ("the fields of %s %s"):format(words, input and input:match('"op":"(%a+)') or ""),
    function()
      if words:find("^records") then games.finish({ mode = games.short_mode() }, 20, { "bot" }) end
      local run = t.shell(t.quote(t.binary) .. " " .. words, input)
      assert_has(json.decode(run.out), shape, run.err .. "output")
    end
  )
end

local STANDING = { wins = N, incoming = N, ready = N, sent = N }

gives("sim zen --do 'hold hard'", state({ mode = S, seed = N }))
gives("sim sprint --bot greedy", { status = S, reason = S })
gives(
  "sim versus --do 'hold hard'",
  state({ match = { id = S, round = N, players = { state(STANDING), STANDING } } })
)
gives(
  "sim versus --rounds 1 --do '" .. ("hard "):rep(20) .. "'",
  { match = { winner = N, players = { { outcome = S, reason = S } } } }
)
gives("list --json", { { kind = S, id = S, title = S, description = S } })
-- stylua: ignore
gives("records --json", { {
  id = N, played_at = S, mode = S, title = S, variant = S, status = S, seconds = N, score = N,
  lines = N, level = N, pieces = N, seed = N, marks = { S }, best = B,
} })
gives("perft --queue T", { nodes = N, seconds = N })
gives("solve --json --lines 2 --width 4 --pattern '*p2'", { success = N, total = N })
gives(
  "solve --json --lines 2 --queue OOOOO",
  { success = N, total = N, solutions = { { order = { S }, board = { S }, fumen = S } } }
)
gives(
  "fumen decode v115@bhF8NexRYCAvxBAAvhAAAA",
  { pages = { { board = { S }, piece = { name = S, cells = CELLS }, comment = S } } }
)
gives(
  "query",
  { result = { state = N, cells = CELLS }, spin = S, lines = N, kick = N },
  '{"op":"turn","piece":"T","state":0,"cells":[[3,0],[4,0],[4,1],[5,0]],"turn":"cw"}'
)
gives("query", { queue = { S } }, '{"op":"deal","count":1}')
gives(
  "query",
  { placements = { { state = N, cells = CELLS, spin = S, inputs = { S } } } },
  '{"op":"placements","piece":"T"}'
)
gives("query", { nodes = N }, '{"op":"perft","queue":["T"]}')
gives("query", { error = S }, '{"op":"unknown"}')

t.test("a missing piece or hold is null, for each player of a match too", function()
  local out = t.luamino({ "sim", "versus" }).out
  t.equal(select(2, out:gsub('"hold":null', "")), 3)
end)
