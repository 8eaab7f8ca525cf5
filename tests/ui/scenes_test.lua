local Driver = require("support.ui")
local Scene = require("host.scene")
local core = require("luamino.core")
local edit = require("support.edit")
local mods = require("support.mods")
local replays = require("host.replay")
local t = require("support.test")

local PLAIN = "luamino/scenes/plain.lua"

--- Installs a scene, and chooses it in the settings.
local function choose(body, settings)
  mods.write("home/mods/mine.lua", "scene", body)
  t.write("home/settings.txt", "scene = mine\n" .. (settings or ""))
end

--- A scene that writes what an expression gives, between brackets.
local function showing(expression, more)
  local body =
    "on_draw = function(scene, canvas) canvas:text('[' .. tostring(%s) .. ']', 9, 9) end,"
  return body:format(expression) .. (more or "")
end

local function shown(ui)
  return ui:text():match("%[(.*)%]")
end

local function toasts(ui)
  local texts = {}
  for index, toast in ipairs(ui.app.toasts.shown) do
    texts[index] = toast.text
  end
  return table.concat(texts, "\n")
end

local function zen(more)
  local setup = more or {}
  setup.mode, setup.queue = setup.mode or "zen", setup.queue or { "O", "O", "O", "O" }
  return Driver.play(setup)
end

local function quads(count)
  local board, queue = {}, {}
  for row = 1, 4 * count + 1 do
    board[row], queue[row] = "#########.", "I"
  end
  return board, queue
end

local QUAD = "x right right right right right space"

local LOG = [[
on_event = function(scene, event)
  local word = event.type == "lock" and event.id or event.type == "jump" and "jump" or ""
  scene.vars.log = (scene.vars.log or "") .. word .. " "
end,]]

t.test("the tutorial puts the queue under the well in under 10 lines", function()
  local source = t.read(t.root .. "/docs/modding/scenes.md"):match("%-%- low_queue.lua\n(.-)```")
  assert(select(2, source:gsub("\n", "")) < 10)
  t.write("home/mods/mine.lua", source)
  t.write("home/settings.txt", "scene = mine")
  local ui, play = zen()
  local well = play.playfield.layout.well
  assert(ui:find("NEXT").y > well.y + well.h and ui:find("HOLD").y < well.y + well.h)
end)

t.test("a component can be restyled, replaced, left out and added", function()
  choose([[extends = "plain", components = {
    hold = { caption = "Pocket" }, rates = false,
    queue = { draw = function(self, canvas) canvas:text(#self.board.view.next .. " more", 9, 9) end },
    extra = { anchor = "well", draw = function(self, canvas) canvas:text("here", self.box.x, 9) end },
    nowhere = { anchor = "absent", draw = function(_, canvas) canvas:text("never", 9, 9) end },
  }]])
  local ui, play = zen()
  t.contains(ui:text(), "POCKET", "5 more")
  assert(not (ui:find("NEXT") or ui:find("PPS") or ui:find("never")))
  t.equal(ui:find("here").x, play.playfield.layout.well.x)
end)

t.test("a component's push with no pop does not move the next component", function()
  choose([[components = {
    a = { order = 1, draw = function(_, canvas) canvas:move(50, 0) canvas:push() end },
    b = { order = 2, draw = function(_, canvas) canvas:text("still", 9, 9) end },
  }]])
  local ui, play = zen()
  local shapes = require("support.draw_list").watch(play)
  ui:frame()
  t.equal({ shapes()[1].item.text, shapes()[1].x }, { "still", 9 })
end)

t.test("a group whose error is caught is left out, and the rest is drawn", function()
  choose([[on_draw = function(_, canvas)
    canvas:group("a", 1, function() canvas:text("before", 9, 9) end)
    pcall(canvas.group, canvas, "b", 1, function() canvas:push() canvas:text("half", 9, 9) error() end)
    canvas:group("c", 1, function()
      pcall(canvas.group, canvas, "d", 1, function() canvas:text("half", 9, 9) error() end)
      canvas:text("after", 9, 9)
    end)
  end]])
  local ui = zen():frame()
  t.contains(ui:text(), "before", "after")
  t.equal({ ui:find("half"), ui.app.warnings }, { nil, 0 })
end)

t.test("mistakes in components are named with their line", function()
  for body, wanted in pairs({
    ["qeue = { caption = false }"] = "did you mean 'queue'",
    ["rate = false"] = "did you mean 'rates'",
    ["mine = { on_draw = function() end }"] = "called `draw`",
    ["mine = { on = 'clear', draw = function() end }"] = "needs `seconds`",
    ["mine = { draw = function(_, canvas) canvas:pop() end }"] = "this pop has no push",
  }) do
    mods.write("s.lua", "scene", "extends = 'plain', components = {\n" .. body .. " }")
    t.contains(mods.run(1, "check", "s.lua"), "s.lua:3:", wanted)
  end
end)

t.test("check finds what only play reaches, in a scene and in the one that a mode names", function()
  mods.write(
    "s.lua",
    "scene",
    "on_event = function(_, e)\nif e.type == 'finish' then error('late') end end"
  )
  t.contains(mods.run(1, "check", "s.lua"), "s.lua:3: late")
  mods.write("m.lua", "mode", "scene = 's'")
  t.contains(mods.run(1, "check", "m.lua"), "s.lua:3: late")
  mods.write("m.lua", "mode", "\nscene = 'absent'")
  t.contains(mods.run(1, "check", "m.lua"), "m.lua:3:", "unknown scene 'absent'")
end)

t.test("a mode names its scene and hands it data, and the player can overrule it", function()
  mods.write("pack/look.lua", "scene", showing("scene.view.scene_data.at[1]"))
  local mode = mods.write(
    "pack/m.lua",
    "mode",
    "scene = 'look', scene_data = function(game) game.score = 9 return { at = { game.pieces } } end"
  )
  local ui, play = zen({ mode = mode })
  t.equal(shown(ui), "0")
  t.equal(shown(ui:keys("space")), "1")
  assert(play.session:state().score ~= 9, "making the data changes nothing")
  ui.app.settings:set("scene", "plain")
  t.equal({ shown(ui:frame()), play.playfield.scene.script }, { nil, PLAIN })
end)

t.test("a scene can draw a cell whose style the mode has handed it", function()
  choose("on_draw = function(scene, canvas) canvas:cell(scene.view.scene_data.cell, 9, 9, 30) end")
  local value = "luamino.cell({ color = 'red', mark = 'Q!' })"
  local body = ("scene_data = function() return { cell = luamino.style(%s) } end"):format(value)
  t.contains(zen({ mode = mods.write("m.lua", "mode", body) }):text(), "Q!")
end)

t.test("data that time alone changes is renewed in each frame", function()
  choose(showing("scene.view.scene_data.frame .. ' ' .. scene.view.time // 1"))
  local mode = mods.write(
    "m.lua",
    "mode",
    "gravity = 0, scene_data = function(game) return { frame = game.frame } end"
  )
  local ui = zen({ mode = mode })
  local before = shown(ui:frame())
  local frame, time = shown(ui:wait(0.5)):match("(%d+) (%d+)")
  assert(tonumber(frame) >= tonumber(before:match("%d+")) + 29 and tonumber(time) >= 29, shown(ui))
end)

t.test("a scene that fails, loops or draws nonsense gives way, and the game goes on", function()
  for code, wanted in pairs({
    ["error('oops')"] = "mine.lua:3: oops",
    ["while true do end"] = "mine.lua:3:",
    ["canvas:rect(0, 0, {}, 1)"] = "mine.lua:3:",
    ["canvas:image('nothing.png', 0, 0)"] = "nothing.png",
    ["scene:play('lok')"] = "mine.lua:3: there is no sound 'lok'",
  }) do
    choose(
      "on_draw = function(scene, canvas)\nif scene.view.pieces == 1 then " .. code .. " end end"
    )
    local ui, play = zen()
    ui:keys("space")
    t.contains(toasts(ui), wanted)
    t.equal({ play.playfield.scene.script, play.state, ui.app.warnings }, { PLAIN, "running", 1 })
    t.contains(ui:text(), "NEXT")
    ui:keys("space")
    t.equal(replays.verify(replays.capture(play.session)):state().pieces, 2)
    ui.app:pop()
  end
end)

t.test("a scene that stays too slow gives way, and the plain one never does", function()
  choose(showing(1))
  local ui, play = zen()
  local allowance, patience = Scene.ALLOWANCE, Scene.PATIENCE
  t.defer(function()
    Scene.ALLOWANCE, Scene.PATIENCE = allowance, patience
  end)
  Scene.ALLOWANCE, Scene.PATIENCE = -1e9, 2.5e9
  t.equal(shown(ui:frame()), "1")
  ui:wait(0.5)
  t.contains(toasts(ui), "mine.lua:", "the scene is too slow")
  t.equal({ play.playfield.scene.script, play.state }, { PLAIN, "running" })
end)

t.test("the part that makes a scene too slow is named, with its line", function()
  local system = require("luamino.system")
  local cpu_time, clock = system.cpu_time, 0
  t.defer(function()
    system.cpu_time = cpu_time
  end)
  -- Only printing takes time on this clock.
  function system.cpu_time()
    return clock
  end
  local function print()
    clock = clock + 2 * Scene.PATIENCE
  end
  local _, play = zen()
  local field = play.playfield.scene
  local kept = "b = { depends = function() end, draw = function() print() end }"
  for body, expected in pairs({
    ["on_draw = function() print() end"] = "slow.lua:3: on_draw: the scene is too slow",
    ["components = { a = { draw = function() end },\n" .. kept .. " }"] = "slow.lua:4: components.b: the scene",
  }) do
    local path = mods.write("slow.lua", "scene", "extends = 'plain',\n" .. body)
    local scene <close> = Scene.new({ id = require("host.mods.resolve").pin(path) }, nil, print)
    scene:start(play.session.info, field.words)
    t.fails(function()
      scene:frame({ seconds = 0, state = "running" }, play.view, field.look)
    end, expected)
  end
end)

t.test("saving a scene loads it again, and does not touch the game", function()
  choose(showing("'one'"))
  local ui, play = zen()
  local session = play.session
  ui:keys("space"):wait(0.2)
  edit.save("home/mods/mine.lua", mods.source("scene", showing("'two'")))
  t.equal(shown(ui:wait(0.2)), "two")
  edit.save("home/mods/mine.lua", mods.source("scene", "on_draw = = 1"))
  t.contains(toasts(ui:wait(0.2)), "mine.lua:2:")
  edit.save("home/mods/mine.lua", mods.source("scene", showing("'three'")))
  t.equal(shown(ui:wait(0.2)), "three")
  t.equal({ play.session == session, play.view.pieces, play.unranked }, { true, 1, nil })
end)

t.test("a replay whose scene is gone is shown plain, with no complaint", function()
  local look = mods.write("home/mods/pack/look.lua", "scene", showing("'own'"))
  mods.write("home/mods/pack/m.lua", "mode", "scene = 'look'")
  local ui, play = zen({ mode = "m" })
  local replay = replays.capture(ui:keys("space") and play.session)
  local function watch()
    local screen = ui.app:push("replay", replay)
    ui:wait(0.2)
    return screen
  end
  watch()
  t.equal(shown(ui), "own")
  os.remove(look)
  t.equal({ watch().playfield.scene.script, ui.app.warnings }, { PLAIN, 0 })
end)

t.test("a rewind repeats no event, and does not undo the scene's state", function()
  choose(showing("scene.vars.log", LOG))
  local ui, play = zen()
  ui:keys("space"):wait(0.1):keys("space"):wait(0.1)
  local first, second = shown(ui):match("^%s*(%S+)%s+(%S+)%s*$")
  assert(first ~= second and first:find("^%d+:1:lock:1$"))
  play.game.rewind:move("undo")
  play.game:resume()
  t.equal({ shown(ui:wait(0.2)):match("^%s*(%S+)%s+(%S+)%s+(%S+)%s*$") }, { first, second, "jump" })
end)

t.test("the ghost, the previews and the effects are as the player has set them", function()
  local body = showing(
    "('%s %d %s %s'):format(scene.view.piece and scene.view.piece.ghost ~= nil, "
      .. "#scene.view.next, scene.settings.grid, scene.effects)"
  )
  choose(body, "ghost = off\npreviews = 2\ngrid = off\nreduced_motion = on")
  local ui = zen():frame()
  t.equal(shown(ui), "false 2 false 0")
  for name, value in pairs({ ghost = true, previews = 16, grid = true, effects = 0.5 }) do
    ui.app.settings:set(name, value)
  end
  t.equal(shown(ui:frame()), "true 5 true 0.5")
end)

t.test("late frames lower the detail, and frames on time bring it back", function()
  choose(showing("scene.detail"))
  local ui = zen()
  for _ = 1, 20 do
    ui:frame(50000000).app.features:call("presented")
  end
  t.equal(shown(ui), "0.75")
  for _ = 1, 520 do
    ui:frame(20000000).app.features:call("presented")
  end
  t.equal(tonumber(shown(ui)), 1)
end)

t.test("a paused game asks for no frame once its effects are over", function()
  local ui = zen():keys("space escape")
  assert(ui.app.due <= ui.app.now)
  ui:wait(3)
  assert(ui.app.due > ui.app.now)
end)

t.test("a scene's sounds are played", function()
  choose(
    "on_event = function(scene, event) if event.type == 'hold' then scene:play('spin', 7) end end"
  )
  local ui, heard = zen(), {}
  function ui.app.features.named.sound.player.sound(_, name, semitones)
    heard[name] = semitones
  end
  ui:keys("c")
  t.equal(heard.spin, 7)
end)

t.test("a crowd has the seat's board large, and every other small and apart", function()
  choose([[extends = "plain", on_draw = function(scene, canvas)
    for _, board in ipairs(scene.boards) do
      local w = board.anchors.well
      canvas:text(("<%d %f %f %f %f>"):format(board.number, w.x, w.y, w.w, w.h), 0, 0)
    end
  end]])
  local match = mods.write("crowd.lua", "match", "players = 16")
  local ui, play = zen({ match = match, seat = 5 })
  t.contains(ui:text(), "You")
  local wells = {}
  for number, x, y, w, h in ui:text():gmatch("<(%d+) (%S+) (%S+) (%S+) (%S+)>") do
    wells[tonumber(number)] = { x = x + 0, y = y + 0, w = w + 0, h = h + 0 }
  end
  t.equal({ #wells, play.playfield.layout.well.x }, { 16, wells[5].x })
  for number, a in ipairs(wells) do
    assert(number == 5 or a.w < wells[5].w / 2)
    assert(a.x >= 0 and a.x + a.w <= 1280 and a.y + a.h <= 720)
    for _, b in ipairs(wells) do
      assert(a == b or a.x + a.w <= b.x or b.x + b.w <= a.x or a.y + a.h <= b.y or b.y + b.h <= a.y)
    end
  end
end)

t.test("the back-to-back count is shown while its chain lasts", function()
  local board, queue = quads(3)
  local ui, play = zen({ board = board, queue = queue })
  assert(not ui:keys(QUAD):find("×"))
  t.contains(ui:keys(QUAD):keys(QUAD):text(), "Back-to-back ×2")
  t.contains(ui:wait(3):text(), "B2B ×2")
  assert(not ui:keys(QUAD):find("B2B"))
  t.equal(play.view.lines, 13)
end)

t.test("a callout does not linger into the next round", function()
  local mode = mods.write(
    "m.lua",
    "mode",
    "on_lock = function(game) game:say('Last words') game:finish('lost') end"
  )
  local ui, play = zen({ mode = mode, match = mods.write("quick.lua", "match", "pause = 100") })
  t.contains(ui:keys("space"):text(), "Last words")
  repeat
    ui:frame()
  until play.view.match.round == 2
  assert(play.time < 120 * core.FRAME and not ui:find("Last words"))
end)

t.test("the key hints name only the actions that the mode has", function()
  t.contains(zen():text(), " Hold ")
  local text = Driver.play({ mode = "classic" }):text()
  t.contains(text, "Move", "Pause")
  assert(not (text:find("Hold") or text:find("Hard drop") or text:find("Flip")), text)
end)

t.test("the results give the mode's own reason and figures", function()
  local mode = mods.write(
    "m.lua",
    "mode",
    [[on_lock = function(game) game:finish("lost", "The floor gave way") end,
    results = { depth = { title = "Depth", value = function(game) return game.pieces * 77 end } }]]
  )
  local ui = zen({ mode = mode })
  assert(not ui:find("DEPTH"))
  t.contains(ui:keys("space"):wait(1.5):text(), "Game over", "The floor gave way", "Depth", "77")
end)

t.test("the chart of a game that was taken over has the pieces from before", function()
  local ui, play = zen({ mode = "sprint" })
  for _ = 1, 4 do
    ui:wait(0.5):keys("space")
  end
  local viewer = ui.app:push("replay", replays.capture(ui:wait(0.2) and play.session))
  ui:wait(0.2)
  viewer.game.playback:move("seek", math.huge)
  local taken = ui:keys("t").app:top()
  taken.game:resume()
  while taken.state == "running" do
    ui:keys("space")
  end
  ui:wait(1.5)
  local chart = taken.features.named.chart
  local speeds, heights = chart:sample()
  t.equal(#chart.times, taken.view.pieces)
  assert(speeds[24] > 1 and heights[24] >= 2 and heights[24] <= 8)
end)

t.test("a component is drawn again only when what it depends on changes", function()
  choose([[components = { count = {
    depends = function(self) return self.board.view.next end,
    draw = function(self, canvas) self.n = (self.n or 0) + 1 canvas:text("[" .. self.n .. "]", 9, 9) end,
  } }]])
  local ui = zen({ queue = { "O", "I", "T", "S" } }):frame()
  local before = tonumber(shown(ui))
  t.equal(tonumber(shown(ui:keys("left x"):wait(1.2))), before)
  t.equal(tonumber(shown(ui:keys("space"))), before + 1)
end)

for _, example in ipairs({ "isometric", "radar" }) do
  t.test("hints lie on the cells that the scene draws, in " .. example, function()
    t.write("home/mods/bent.lua", t.read(("%s/examples/%s.lua"):format(t.root, example)))
    t.write("home/settings.txt", "scene = bent")
    local ui, play = zen({ board = { "........#." } })
    local shapes = require("support.draw_list").watch(play)
    ui:resize(1000, 700):frame()
    local x, y, size = require("ui.playfield.board").middle(play.playfield.layout.well, 8, 0)
    local nearest = math.huge
    for _, shape in ipairs(shapes()) do
      local points = shape.item.points
      if points and #points == 8 then
        local middle_x, middle_y = (points[1] + points[5]) / 2, (points[2] + points[6]) / 2
        nearest = math.min(nearest, math.abs(middle_x - x) + math.abs(middle_y - y))
      end
    end
    assert(nearest < size / 10, nearest)
  end)
end
