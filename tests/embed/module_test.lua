local t = require("support.test")

--- Runs a script in the system's own Lua, which finds locales in the test's folder.
local function lua(script)
  if t.shell("command -v lua5.4").status ~= 0 then t.skip("there is no lua5.4") end
  local module = t.binary:gsub("luamino$", "src/luamino.so")
  -- A sanitized module needs its sanitizer loaded before anything else.
  local preload = ("ldd %s | awk '/libasan/ { print $3 }'"):format(t.quote(module))
  local line = 'LD_PRELOAD="$(%s)" LOCPATH="$PWD" LUA_CPATH=%s lua5.4 -'
  local run = t.shell(line:format(preload, t.quote((module:gsub("luamino%.so$", "?.so")))), script)
  t.equal({ run.status, run.err }, { 0, "" })
  return run.out
end

t.test("the example plays, snapshots and restores", function()
  local script = t.read(t.root .. "/docs/reference/embedding/play.lua")
  t.equal(lua(script), "....T..... / ...TTT....\n...T...... / ..TTT.....\n")
end)

t.test("a game is the one that sim plays, and takes none of the program's names", function()
  local out = lua(
    [[
    local luamino = require("luamino")
    local game = luamino.game({ seed = 5 })
    print(game:step(3000), game:state().hash, package.loaded["host.game.session"], luamino.board(6, 9):size())]]
  )
  local hash = t.luamino({ "sim", "marathon", "--seed", 5, "--frames", 3000 }).out
    :match('"hash":"(%x+)"')
  t.equal(out, ("playing\t%s\tnil\t6\t9\n"):format(hash))
end)

--- Expects a mode that sets its score from `text` to score alike here and in `sim`.
local function expect_alike(before, code)
  local mode = 'return { kind = "mode", on_start = function(game) local text = "" %s\n'
    .. "for at = 1, #text do game.score = (game.score * 31 + text:byte(at)) %% 1000000007 end end }"
  t.write("m.lua", mode:format(code))
  local score = t.luamino({ "sim", "m.lua" }).out:match('"score":(%d+)')
  local play = ' print(require("luamino").game({ mode = "m.lua" }):state().score)'
  t.equal(lua(before .. play), score .. "\n")
end

t.test("rules run on the pinned Lua there too", function()
  t.needs_pinned_lua()
  expect_alike("", 'for i = 1, 9000 do text = text .. ("d"):pack((i / 7) ^ (i % 23 - 9.5)) end')
  expect_alike(
    "",
    'text = (0 / 0) .. -(0 / 0) .. select(2, pcall(load("local n = 0\\nn = n % n")))'
  )
  expect_alike(
    "",
    [[local list = {}
    for _ = 1, 5000 do
      list[math.random(20)], list["k" .. math.random(20)] = math.random(3) > 1 or nil, math.random(2) > 1 or nil
      text = text .. #list
    end]]
  )
end)

t.test("the locale of the embedding program does not reach the rules, and is kept", function()
  local made = t.shell("localedef -i tr_TR -f ISO-8859-9 ./dotted")
  if made.status ~= 0 then t.skip("the sources of locales are not installed") end
  expect_alike(
    [[assert(os.setlocale("dotted"))
    require("luamino").game():step()
    assert(("i"):upper() == "\221" and tostring(0.5) == "0,5" and "a" < "B")]],
    [[text = ("i"):upper() .. ("\231"):gsub("%a", "letter") .. 0.5 .. ("%.1f"):format(2)
      .. tostring("a" < "B") .. tostring(tonumber("1,5")) .. next({ a = 1, B = 2 })]]
  )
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
