-- What a script cannot do.
local Game = require("support.game")
local t = require("support.test")

--- Runs code in a hook, on line 3 of a mode.
local function run(code)
  return Game.new({ body = "on_press = function(game)\n" .. code .. "\nend" }):tap("left")
end

local ENDLESS = {
  "while true do end",
  "while true do pcall(function() while true do end end) end",
  "coroutine.wrap(function() while true do end end)()",
  "xpcall(error, function() while true do end end)",
  "local _ = setmetatable({}, { __index = function() while true do end end }).x",
  "local _ <close> = setmetatable({}, { __close = function() while true do end end })",
  '(("a"):rep(40)):find(("a*"):rep(40) .. "b")',
  "table.move({}, 1, math.maxinteger - 1, 2)",
  '(""):rep(math.maxinteger)',
  'while true do game:set("gravity", 1) end',
  'while true do pcall(require, "missing") end',
}

for _, code in ipairs(ENDLESS) do
  t.test("stops at the script's line: " .. code, function()
    local problem = t.fails(function()
      run("do " .. code .. " end")
    end, ".lua:3: stopped for running")
    t.equal(problem.status, 1)
  end)
end

local GREEDY = {
  "local all = {} while true do all[#all + 1] = ('x'):rep(100):rep(1000) .. #all end",
  "local text = 'x' while true do text = text .. text end",
  "pcall(string.rep, 'x', 1 << 30)",
  "local all = {} while true do pcall(function() all[#all + 1] = ('x'):rep(1024):rep(1024) end) end",
}

for _, code in ipairs(GREEDY) do
  t.test("running out of memory cannot be caught: " .. code, function()
    t.fails(function()
      run(code)
    end, ".lua:3: stopped for using over 64 MB")
  end)
end

local RECURSIVE = {
  "local function f() return 1 + f() end f()",
  "local function f() return ('x'):gsub('x', f) end f()",
  "local function f() coroutine.wrap(f)() end f()",
  "local o = setmetatable({}, { __tostring = function(o) return tostring(o) end }) print(o)",
  "game.spawn = function() game:lock() game.piece = game:new_piece('T') game:lock() end game:lock()",
}

for _, code in ipairs(RECURSIVE) do
  t.test("runaway recursion is a fault of the script: " .. code, function()
    t.fails(function()
      run(code)
    end, ".lua:3:")
  end)
end

t.test("closing a long chain of coroutines does not overflow the C stack", function()
  local game = run([[
    local last
    for _ = 1, 5000 do
      local before = last
      last = coroutine.create(function()
        local _ <close> = setmetatable({}, { __close = function() assert(coroutine.close(before)) end })
        coroutine.yield()
      end)
      coroutine.resume(last)
    end
    print((coroutine.close(last)))]])
  t.equal(game.printed, { "false" })
end)

t.test("a game that was stopped can be restarted, and others go on", function()
  local other = Game.new({})
  local game =
    Game.new({ body = "on_hold = function() local s = 'x' while true do s = s .. s end end" })
  for _ = 1, 2 do
    t.fails(function()
      game:tap("hold")
    end, "stopped")
  end
  game.session:restart(2)
  t.equal(game:to(0):tap("hard"):state().pieces, 1)
  t.equal(other:tap("hard"):state().pieces, 1)
end)

t.test("nothing that reaches outside is there", function()
  local game = run([[
    print(io, os, debug, package, dofile, loadfile, collectgarbage, string.dump)
    print(load("return io, os, require, debug")())
    print(load("\27Lua", "chunk", "b"))]])
  t.equal(game.printed[1], ("nil"):rep(8, "\t"))
  t.equal(game.printed[2], ("nil"):rep(4, "\t"))
  t.contains(game.printed[3], "attempt to load a binary chunk")
end)

t.test("a compiled script is refused", function()
  local path = t.write("compiled.lua", string.dump(load("return { kind = 'mode' }")))
  t.fails(function()
    Game.new({ mode = path })
  end, "compiled.lua", "only Lua source")
end)

t.test("wrecking one rules state leaves the host and later games whole", function()
  pcall(
    run,
    "getmetatable('').__index.rep = nil table.insert = nil getmetatable(game.board).__index = nil"
  )
  t.equal(("a"):rep(2), "aa")
  t.equal(Game.new({}):tap("hard"):state().pieces, 1)
end)

t.test("an event that refers to itself arrives without the loop", function()
  local game = Game.new({
    events = true,
    body = "on_start = function(game) local a = { n = 1 } a[1], a[2] = a, a game:emit('loop', a) end",
  })
  local found = {}
  for _, event in ipairs(game.session:events()) do
    if event.type == "loop" then found[#found + 1] = { event.n, event[1], event[2] } end
  end
  t.equal(found, { { 1, { n = 1 }, { n = 1 } } })
end)
