local Driver = require("support.ui")
local Session = require("host.game.session")
local core = require("luamino.core")
local games = require("support.games")
local older = require("support.older")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")

local SECOND = 60 * core.FRAME

--- Six pieces, two seconds apart.
local function recorded(mode)
  local session = Session.new({ mode = mode or "zen", seed = 1 })
  games.press(session, ("left hard right hard "):rep(3), 60)
  return replays.capture(session), session
end

local function watch(replay)
  local ui = Driver.open("replay", replay)
  local play = ui.app:top()
  while not play.game.playback.is_loaded and play.state ~= "failed" do
    ui:frame()
  end
  return ui, play
end

t.test("it plays to the recorded end whatever is pressed, and saves nothing", function()
  local replay, session = recorded()
  local ui, play = watch(replay)
  ui:keys("x z c r"):wait(13)
  t.equal({ play.session:state(), play.dialog }, { session:state() })
  t.equal({ ui:keys("escape").app:top().name, records.games({ count = 1 }) }, { "menu", {} })
end)

t.test(
  "an older replay is watched under the installed engine only if that plays it alike",
  function()
    for change, is_installed in pairs({ rename_engine = true, change_engine = false }) do
      local replay, session = recorded()
      local ui, play = watch(older[change](replay))
      ui:keys("end")
      t.equal(play.session:state().hash, session:state().hash)
      t.equal(
        { play.session.sources.has_installed_engine, ui.app.toasts.shown },
        { is_installed, {} }
      )
    end
  end
)

t.test("pause, speed, steps and seeks", function()
  local replay = recorded()
  local ui, play = watch(replay)
  ui:keys("space home"):wait(1)
  t.equal(play.time, 0)
  t.equal(ui:keys(". . . ,") and play.time, 2 * core.FRAME)
  t.equal(ui:keys("right right left") and play.time, 2 * core.FRAME + 5 * SECOND)
  t.equal(ui:keys("page_down page_down page_up") and play.view.pieces, 3)
  ui:click(640, 720 - 58)
  t.equal(play.time, replay.time // 2)
  ui:keys("home up up space"):wait(1)
  assert(math.abs(play.time - 4 * SECOND) < 10, play.time)
  t.contains(ui:text(), "×4")
end)

t.test("a finished game stays on its last frame, and can be watched again", function()
  local ui, play = watch((recorded(games.short_mode())))
  ui:wait(13)
  t.equal({ play.view.status, play.dialog }, { "won" })
  t.contains(ui:keys("t"):text(), "cannot be taken over")
  t.equal(ui:keys("space") and play.view.pieces, 0)
end)

t.test("taking over plays on from there, as practice, even without the mod", function()
  local mode = t.write("gone.lua", 'return { kind = "mode", extends = "zen" }')
  local replay = recorded(mode)
  os.remove(mode)
  local ui, viewer = watch(replay)
  ui:keys("space right t")
  local play = ui.app:top()
  t.equal(play.session:state(), viewer.session:state())
  ui:keys("space space ctrl+z enter escape"):click("Back to the replay")
  local game = records.games({ count = 1 })[1]
  t.equal({ game.pieces, game.marks, ui.app:top() == viewer }, { 3, "practice rewound", true })
  t.equal(replays.verify(records.replay(game.id)):state().pieces, 3)
end)

t.test("an error in drawing is shown over the right board", function()
  local hook = 'on_draw = function(game) assert(game.pieces < 3, "boom") end'
  local replay, session =
    recorded(t.write("bad.lua", 'return { kind = "mode", extends = "zen", ' .. hook .. " }"))
  local ui, play = watch(replay)
  t.contains(ui:keys("end"):text(), "boom")
  t.equal({ play.state, play.view.pieces, play.session:state() }, { "paused", 6, session:state() })
end)

t.test("no key reaches a replay that is stepped in the debug overlay", function()
  local ui, play = watch((recorded()))
  ui:keys("space home f3 f4 x c")
  t.equal({ play.session.inputs, play.time }, { {}, core.FRAME })
end)

t.test("images of a mod that is not installed are left out", function()
  local image = t.write("art/dot.png", "not an image")
  t.write(
    "art/main.lua",
    [[local dot = asset("dot.png")
    return { kind = "mode", extends = "zen", on_draw = function(game, canvas)
      canvas:image(dot, 0, 0, 1, 1); canvas:text("Kept", 1, 5) end }]]
  )
  local replay = recorded(t.folder .. "/art")
  os.remove(image)
  local ui, play = watch(replay)
  ui:keys("right"):wait(0.2)
  t.equal(play.state, "paused")
  t.contains(ui:text(), "Kept")
end)

t.test("a replay that is dropped on the window opens, or is named", function()
  local replay, path = recorded(), t.folder .. "/a.replay"
  replay.checks[#replay.checks] = 0
  replays.write(path, replay)
  local ui = Driver.open():send({ type = "drop", path = t.write("b.replay", "junk") }):frame()
  t.contains(ui:text(), "not a Luamino replay")
  ui:send({ type = "drop", path = path }):wait(0.3)
  t.equal(ui.app:top().name, "replay")
  t.contains(ui:text(), "does not end as its game did")
end)
