--- The window has to show the replays of every earlier release, whose engines are their own.
local Driver = require("support.ui")
local files = require("luamino.files")
local json = require("host.base.json")
local replays = require("host.replay")
local t = require("support.test")

local KEPT = t.root .. "/tests/host/replay/kept/"

for _, file in ipairs(assert(files.list(KEPT))) do
  local name = file:match("^(.*)%.replay$")
  if name then
    t.test("the viewer plays and seeks in " .. file, function()
      local ui = Driver.open("replay", replays.read(KEPT .. file))
      local play = ui.app:top()
      while not play.game.playback.is_loaded and play.state ~= "failed" do
        ui:frame()
      end
      ui:keys("right"):wait(0.5):keys("page_down page_up end")
      local hash = json.decode(t.read(KEPT .. name .. ".json")).hash
      t.equal({ ui.app.warnings, play.session:state().hash }, { 0, hash })
    end)
  end
end
