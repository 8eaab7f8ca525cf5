local Driver = require("support.ui")
local ladder = require("host.records.ladder")
local t = require("support.test")

--- Plays until the results show. The person loses by dropping every piece where it is, and the
--- bot by giving up.
local function throw(ui, player)
  local play = ui.app:top()
  if player == 2 then
    play.game.bots.strategies[1].poll = function()
      return nil, "it gives up"
    end
  end
  while play.state ~= "over" do
    if player == 1 then ui:keys("space") end
    ui:frame(100000000)
  end
  return ui:wait(2)
end

t.test("a bot is locked until the one before it is beaten", function()
  local ui = Driver.open("ladder"):keys("down enter")
  t.equal(ui.app:top().name, "ladder")
  t.contains(throw(ui:keys("up enter"), 1):text(), "Rustbucket wins")
  t.equal(ladder.beaten(), 0)
  t.contains(throw(ui:keys("r"), 2):text(), "Wind-Up 2 is ready for you")
  t.equal(ui:click("Next bot").app:top().flags.bots, { ladder.RUNGS[2].bot })
  t.contains(Driver.open("ladder"):keys("enter"):text(), "Wind-Up 2", "Round 1")
end)

t.test("a win over an earlier bot loses no progress", function()
  ladder.beat(3)
  ladder.beat(1)
  t.equal(ladder.beaten(), 3)
end)

t.test("a win with a mark, or against another bot of that name, does not count", function()
  local ui = Driver.open("ladder"):keys("enter")
  ui.app:top().game:mark("rewound")
  throw(ui, 2)
  ui.app:replace("play", ladder.match(8), { bots = { ladder.RUNGS[1].bot } })
  t.contains(throw(ui, 2):text(), "You win")
  t.equal(ladder.beaten(), 0)
end)

t.test("a match that is continued in a later run counts", function()
  ladder.beat(1)
  local ui = Driver.open("ladder"):keys("enter"):wait(2):keys("space space space"):wait(0.5)
  ui.app:quit()
  ui.app:close()
  ui = Driver.open():keys("left down enter")
  ui.app:top().game:resume()
  throw(ui, 2)
  t.equal(ladder.beaten(), 2)
end)

t.test("History and Profile name a match once", function()
  throw(Driver.open("ladder"):keys("enter"), 1)
  for _, screen in ipairs({ "history", "profile" }) do
    local text = Driver.open(screen):text()
    t.contains(text, "Versus")
    assert(not text:find("Versus Versus"), text)
  end
end)
