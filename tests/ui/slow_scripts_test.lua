-- The player stops slow scripts, and loses nothing.
local Driver = require("support.ui")
local attend = require("support.busy_notice")
local busy = require("host.base.busy")
local catalog = require("host.catalog")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")
local journals = require("host.records.journals")

--- Its frames are slow while one piece has locked, and each adds to the score.
local SLOW = [[return { kind = "mode", on_frame = function(game)
  game.score = game.score + 1
  for _ = 1, game.pieces == 1 and 3000000 or 0 do end
end }]]

--- Plays until a slow stretch of `frames` lies between two pieces.
local function play_slow_game(frames)
  local ui, play = Driver.play({ mode = t.write("slow.lua", SLOW) })
  ui:keys("left space")
  for _ = 1, frames do
    ui:frame()
  end
  return ui:keys("right space"), play
end

--- A player who asks at every heartbeat for the work to stop.
local function impatient()
  local notice = attend()
  notice.done = "request"
  return notice
end

local function wait_until(ui, is_done)
  require("support.window").eventually("the reload", function()
    ui:wait(0.05)
    return is_done()
  end)
end

local function assert_replays(session)
  t.equal(replays.verify(replays.capture(session)):state(), session:state())
end

t.test("Esc pauses a game in a frame that would never end, as it was before that frame", function()
  local mode = [[return { kind = "mode", on_frame = function(game)
    game.score = game.score + 1
    while game.pieces > 0 do end
  end }]]
  local ui, play = Driver.play({ mode = t.write("endless.lua", mode) })
  local notice = impatient()
  ui:keys("space"):frame():keys("escape")
  assert(notice.looks < 20, "a call has run on to its limit")
  t.equal({ play.state, play.dialog ~= nil, play.session:state().pieces }, { "paused", true, 1 })
  assert_replays(play.session)
end)

t.test("a game that is stopped again and again keeps its keys, and replays", function()
  local ui, play = Driver.play({ mode = t.write("slow.lua", SLOW) })
  local notice, taps = impatient(), 0
  ui:keys("space")
  while notice.looks < 6 do
    ui:keys(taps % 2 == 0 and "left" or "right"):frame():frame(90000000)
    taps = taps + 1
  end
  t.equal(#play.session.inputs // 3, 2 * (taps + 1))
  assert_replays(play.session)
end)

t.test("an input that is stopped is not recorded", function()
  local mode = 'return { kind = "mode", on_press = function() while true do end end }'
  local session = select(2, Driver.play({ mode = t.write("endless.lua", mode) })).session
  impatient()
  t.equal(busy.attempt("request", session.input, session, session.time, "left", true), false)
  t.equal(session.inputs, {})
end)

t.test("a game whose continuing is stopped stays unfinished and whole", function()
  local ui, play = play_slow_game(40)
  ui:send({ type = "close" }):frame().app:close()
  local state, notice = play.session:state(), impatient()
  local again = Driver.open():click("Continue")
  t.equal({ again.app:top().name, #journals.list(), records.games({}) }, { "unfinished", 1, {} })
  t.contains(again:text(), "Stopped")
  notice.done, notice.shown = nil, {}
  t.equal(again:keys("enter").app:top().session:state(), state)
  local progress = notice.shown[#notice.shown // 2]
  assert(progress > 0 and progress < 1, progress)
end)

for _, is_continued in ipairs({ false, true }) do
  t.test(
    "a rewind that is stopped changes nothing; continued: " .. tostring(is_continued),
    function()
      local ui, play = play_slow_game(40)
      if is_continued then
        ui:send({ type = "close" }):frame().app:close()
        ui = Driver.open():click("Continue")
        play = ui.app:top()
      end
      play.game:pause()
      local state, notice = play.session:state(), impatient()
      play.features.named.rewind:move("seek", play.time - 2048)
      t.equal(play.session:state(), state)
      notice.done = nil
      play.game:resume()
      ui:keys("space")
      t.equal({ play.view.pieces, play.game.saving.recorder.replay.marks }, { 3, {} })
      assert_replays(play.session)
    end
  )
end

t.test("a replay whose loading is stopped loads on, and is left by Esc", function()
  local _, play = play_slow_game(40)
  local replay, notice = replays.capture(play.session), attend()
  local ui = Driver.open()
  local watching = ui.app:push("replay", replay)
  local viewer = watching.game.playback
  notice.done = "request"
  ui:frame()
  t.equal(viewer.is_loaded, false)
  notice.done = nil
  while not viewer.is_loaded do
    ui:frame()
  end
  t.equal(viewer.timeline.differs, false)
  notice.done = "request"
  t.equal(ui:keys("end escape").app:top().name, "menu")
end)

t.test(
  "a reload that is stopped leaves the game under its old rules until the next save",
  function()
    local ui, play = play_slow_game(40)
    local session, notice = play.session, impatient()
    t.write("slow.lua", "while true do end")
    wait_until(ui, function()
      return ui:find("Stopped")
    end)
    notice.done = nil
    ui:wait(0.3)
    t.equal({ play.state, play.session == session }, { "paused", true })
    t.write("slow.lua", 'return { kind = "mode" }')
    wait_until(ui, function()
      return play.session ~= session
    end)
    t.equal(play.view.pieces, 2)
  end
)

t.test("a bot whose thought is stopped neither forfeits nor keeps the game from pausing", function()
  local bot =
    t.write("bot.lua", 'return { kind = "bot", think = function() while true do end end }')
  local ui = Driver.open("play", { mode = "zen", seed = 1 }, { bots = { { id = bot } } })
  local play = ui.app:top()
  impatient()
  while play.time < 10 * 1024 and play.state == "running" do
    ui:frame()
  end
  t.equal({ ui:keys("escape").app.warnings, play.state }, { 0, "paused" })
end)

t.test("the menu passes over a mode whose game would never start", function()
  t.write(
    "home/mods/zz.lua",
    'return { kind = "mode", on_start = function() while true do end end }'
  )
  local ui = Driver.open()
  attend().done = "input"
  local menu = ui:keys("up up"):frame().app:top()
  t.equal({ menu.mode, menu.card.problem, menu.card.preview }, { "zz" })
  assert(ui:keys("down"):frame():frame().app:top().mode ~= "zz")
end)

for _, name in ipairs({ "custom", "lab", "versus", "editor", "settings", "history" }) do
  t.test(("the screen %s opens without waiting for a mod that loops"):format(name), function()
    require("support.games").finish({ mode = require("support.games").short_mode() })
    t.write("home/mods/loops.lua", "while true do end")
    local notice = attend()
    local ui = Driver.open()
    notice.done = "input"
    ui.app:push(name)
    local mods = ui:frame():frame().app.features.named.mods
    t.equal(mods.is_reading, true)
    t.equal({ ui:keys("escape").app:top().name, catalog.read_ahead(0) }, { "menu", false })
  end)
end

t.test("a screen gains the mods that are read while it is open, and keeps its choices", function()
  t.write("home/mods/a.lua", "for _ = 1, 30000000 do end return { kind = 'mode' }")
  t.write("home/mods/late.lua", "return { kind = 'modifier', title = 'Latecomer' }")
  local notice = attend()
  local ui = Driver.open()
  notice.done = "input"
  ui.app.remembered.custom = { mode = "marathon", with = { ["late/late"] = true } }
  local screen = ui.app:push("custom")
  local count = #screen.form.rows
  notice.done = nil
  wait_until(ui, function()
    return #screen.form.rows > count
  end)
  t.equal(screen.choices.with, { ["late/late"] = true })
end)
