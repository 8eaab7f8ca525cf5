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
  local out = lua([[
    local luamino = require("luamino")
    local game, other = luamino.game(), luamino.game()
    print(select(2, pcall(luamino.game, { sead = 3 })))
    print(select(2, pcall(luamino.game, { seed = "3" })))
    print(select(2, pcall(game.input, game, "lfet", true)))
    print(select(2, pcall(game.step, game, 0 / 0)))
    print(select(2, pcall(game.restore, game, other:snapshot())))
    print(game:step(), table.concat(game.actions, " "))]])
  t.contains(out, "unknown key of a setup 'sead'; did you mean 'seed'?")
  t.contains(out, "a seed is an integer")
  t.contains(out, "unknown action 'lfet'; did you mean 'left'?")
  t.contains(out, "expected a number of frames")
  t.contains(out, "another")
  t.contains(out, "playing\tleft right soft hard sonic cw ccw flip hold\n")
end)
