local campaigns = require("host.records.campaigns")
local mods = require("support.mods")
local t = require("support.test")

--- Each stage is on a line of its own, from line 3.
local function write(...)
  return mods.write("trip.lua", "campaign", "stages = {\n" .. table.concat({ ... }, ",\n") .. " }")
end

local function quick(id, more)
  return ('{ id = "%s", goal = { pieces = 2 }, %s }'):format(id, more or "")
end

t.test("stars follow a figure, whichever way is better", function()
  local path = write(
    quick("keys", "stars = { presses = { 3, 2 } }"),
    quick("points", "stars = { score = { 1, 1000 } }"),
    quick(
      "own",
      "stars = { n = { 5, 1 } }, fields = { n = { lowest = true, value = function(game) return game.presses end } }"
    ),
    quick("plain")
  )
  local function stars(stage, actions)
    return mods.sim(path, "--stage", stage, "--do", actions).stars
  end
  t.equal({ stars("keys", "hard"), stars("keys", "cw cw hard hard") }, { 0, 1 })
  t.equal({ stars("keys", "cw hard hard"), stars("1", "hard hard") }, { 2, 3 })
  t.equal({ stars("points", "hard hard"), stars("own", "hard hard") }, { 2, 2 })
  t.equal(stars("plain", "cw cw cw hard hard"), 3)
end)

t.test("stages open by earlier wins and by stars, and a won stage stays open", function()
  local campaign = campaigns.load(
    write(
      quick("a"),
      quick("b"),
      quick("c", 'after = { "a" }'),
      quick("d", "after = {}, needs_stars = 4")
    )
  )
  local function standing(saved)
    local found = campaigns.standing(campaign, saved)
    return { found.waits, found.total, found.current }
  end
  t.equal(standing({}), { { false, 1, 1, "stars" }, 0, 1 })
  t.equal(
    standing({ ["stars:a"] = 3, ["stars:gone"] = 3 }),
    { { false, false, false, "stars" }, 3, 2 }
  )
  t.equal(standing({ ["stars:b"] = 2, ["stars:c"] = 2 }), { { false, false, false, false }, 4, 1 })
end)

t.test("sim reaches later stages by --progress", function()
  local path = write(quick("a"), quick("b"), quick("c"))
  t.equal(mods.sim(path).mode, "trip#a")
  t.equal(mods.sim(path, "--progress", "stars:a=1", "--progress", "stars:b=3").mode, "trip#c")
  t.contains(mods.run(2, "sim", path, "--progress", "stars:zz=1"), "no 'stars:zz'")
  t.contains(mods.run(2, "sim", path, "--progress", "stars:a=4"), "0 to 3")
  t.contains(mods.run(2, "sim", path, "--stage", "4"), "no stage '4'")
  t.contains(mods.run(2, "sim", path, "--with", "big"), "--with")
  t.contains(mods.run(2, "sim", "zen", "--stage", "a"), "needs a campaign")
end)

t.test("--progress gives each value the type that its mode declared", function()
  local path = mods.write(
    "saver.lua",
    "mode",
    [[progress = { wins = 0, code = "", hard = false },
    on_start = function(game)
      local saved = game.progress
      game.score = saved.wins + 10 * #saved.code + (saved.hard and 100 or 0)
    end]]
  )
  t.equal(
    mods.sim(path, "--progress", "wins=4", "--progress", "code=007", "--progress", "hard=true").score,
    134
  )
  t.contains(mods.run(2, "sim", path, "--progress", "wins=many"), "expected a number")
  t.contains(mods.run(2, "sim", path, "--progress", "win=1"), "did you mean 'wins'")
end)

t.test("a mistake in a stage is reported at its line", function()
  for stage, message in pairs({
    [quick("a")] = "stage 1 has the id 'a' too",
    ["{ title = 'No id' }"] = "needs an `id`",
    [quick("b c")] = "letters, digits",
    [quick("b", 'after = { "b" }')] = "no earlier stage",
    [quick("b", "needs_stars = 4")] = "only 3 stars",
    [quick("b", "stars = { time = { 10, 20 } }")] = "must be lower",
    [quick("b", "stars = { piecs = { 2, 1 } }")] = "did you mean 'pieces'",
    [quick("b", "stars = { 2, 1 }")] = "stars",
    [quick("b", "gravty = 1")] = "did you mean 'gravity'",
    [quick("b", "extends = 'sprnt'")] = "unknown mode",
    [quick("b", "opponent = { bot = 'gredy' }")] = "unknown bot",
    [quick("b", "solution = 'hard'")] = "expected a win",
    [quick("b", "solution = 'hard hard', stars = { presses = { 2, 1 } }")] = "expected 3 stars, got 2",
  }) do
    t.contains(
      mods.run(1, "check", write(quick("a"), stage), "--effort", "0"),
      "trip.lua:4:",
      message
    )
  end
end)

t.test(
  "check finds an error in a late stage or a returning player's game, and says how to see it",
  function()
    local late = write(quick("a"), quick("b", "on_lock = function() error('late') end"))
    local returning = mods.write(
      "saver.lua",
      "mode",
      [[progress = { games = 0 }, goal = { pieces = 1 },
    on_start = function(game) if game.progress.games == 2 then error('late') end end,
    on_finish = function(game) game.progress.games = game.progress.games + 1 end]]
    )
    for path, flag in pairs({ [late] = "--stage b", [returning] = "--progress games=2" }) do
      local command = mods.command_in((mods.run(1, "check", path)))
      t.contains(command, flag)
      t.contains(mods.shell(command).err, "late")
    end
  end
)

t.test("a stage's replay verifies, also against a bot of another mode", function()
  local path = write(quick("a", 'opponent = { mode = "jewels", speed = 0.2 }'))
  local state = mods.sim(path, "--do", "hard hard", "--record", t.folder .. "/a.replay")
  t.equal({ state.status, state.stars, #state.match.players[2].next }, { "won", 3, 2 })
  os.remove(path)
  t.contains(select(2, mods.run(0, "replay", "verify", t.folder .. "/a.replay")), state.hash)
end)

t.test("stars may follow a figure of the results", function()
  local figure = "results = { n = { value = function(game) return game.presses end } }"
  local path = write(quick("a", "stars = { n = { 3, 4 } }, " .. figure))
  t.equal(mods.sim(path, "--do", "cw hard hard").stars, 2)
end)
