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
