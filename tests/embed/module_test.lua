local t = require("support.test")

--- Runs a script in the system's own Lua.
local function lua(script)
  if t.shell("command -v lua5.4").status ~= 0 then t.skip("there is no lua5.4") end
  local module = t.binary:gsub("luamino$", "src/luamino.so")
  -- A sanitized module needs its sanitizer loaded before anything else.
  local preload = ("ldd %s | awk '/libasan/ { print $3 }'"):format(t.quote(module))
  local line = 'LD_PRELOAD="$(%s)" LUA_CPATH=%s lua5.4 -'
  local run = t.shell(line:format(preload, t.quote((module:gsub("luamino%.so$", "?.so")))), script)
  t.equal({ run.status, run.err }, { 0, "" })
  return run.out
end

t.test("the example plays, snapshots and restores", function()
  local script = t.read(t.root .. "/docs/embedding/play.lua")
  t.equal(lua(script), "....T..... / ...TTT....\n...T...... / ..TTT.....\n")
end)

t.test("a game is the one that sim plays, and takes none of the program's names", function()
  local out = lua(
    [[
    local luamino = require("luamino")
    local game = luamino.game({ seed = 5 })
    print(game:step(3000), game:state().hash, package.loaded["host.session"], luamino.board(6, 9):size())]]
  )
  local hash = t.luamino({ "sim", "marathon", "--seed", 5, "--frames", 3000 }).out
    :match('"hash":"(%x+)"')
  t.equal(out, ("playing\t%s\tnil\t6\t9\n"):format(hash))
end)

t.test("a runaway mod is stopped there too", function()
  t.write("loop.lua", 'return { kind = "mode", on_start = function() while true do end end }')
  t.contains(
    lua('print(pcall(require("luamino").game, { mode = "loop.lua" }))'),
    "loop.lua:1: stopped"
  )
end)

t.test("wrong calls are errors that say what is wrong", function()
  local before = [[
    local luamino = require("luamino")
    local game, other = luamino.game(), luamino.game()]]
  for call, message in pairs({
    ['luamino.game("sprint")'] = "setup: expected table, got string",
    ["luamino.game({ sead = 3 })"] = "unknown key of a setup 'sead'; did you mean 'seed'?",
    ['luamino.game({ seed = "3" })'] = "seed: expected integer, got string",
    ["luamino.game({ mode = 3 })"] = "mode: expected string, got number",
    ['luamino.game({ queue = "OOO" })'] = "queue: expected list of strings, got string",
    ["luamino.game({ board = { 1 } })"] = "board: expected list of strings, got table",
    ['game:input("lfet", true)'] = "unknown action 'lfet'; did you mean 'left'?",
    ['game:input("hard")'] = "down: expected boolean, got nil",
    ['game.input("hard", true)'] = "expected a game; call its methods with ':'",
    ["game:step(0 / 0)"] = "expected a number of frames, from 0 to 2^40",
    ["game:restore(other:snapshot())"] = "expected a snapshot of this game",
    ["game:close() game:close() game:step()"] = "the game is closed",
  }) do
    local out = lua(("%s print(pcall(function() %s end))"):format(before, call))
    t.equal(out, ("false\tstdin:2: %s\n"):format(message))
  end
end)

t.test("a fault lasts until a restore, which brings back the seed too", function()
  t.write("bad.lua", 'return { kind = "mode", on_hold = function() error("no hold") end }')
  local out = lua([[
    local game = require("luamino").game({ mode = "bad.lua", seed = 7 })
    local start = game:snapshot()
    game:restart(5)
    pcall(game.input, game, "hold", true)
    print(pcall(game.step, game))
    game:restore(start)
    game:restart()
    print(game:step(), game:state().seed, table.concat(game.actions, " "))]])
  t.equal(
    out,
    "false\tbad.lua:1: no hold\nplaying\t7\tleft right soft hard sonic cw ccw flip hold\n"
  )
end)
