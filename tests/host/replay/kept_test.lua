--- Every version has to verify the replays in kept/. Add to them; never make one again.
local files = require("luamino.files")
local json = require("host.base.json")
local replays = require("host.replay")
local t = require("support.test")

local KEPT = t.root .. "/tests/host/replay/kept/"

for _, file in ipairs(assert(files.list(KEPT))) do
  local name = file:match("^(.*)%.replay$")
  if name then
    t.test(file .. " still ends in the state that it was recorded with", function()
      local result = t.luamino({ "replay", "verify", KEPT .. file })
      t.equal(result.err, "")
      t.equal(json.decode(result.out), json.decode(t.read(KEPT .. name .. ".json")))
      local replay = replays.read(KEPT .. file)
      local session <close> = replays.start(replay, true)
      for part = 1, 20 do
        replays.play_to(session, replay, replay.time * part // 20)
        session:events()
        assert(session:view().now > 0)
      end
    end)

    t.test(file .. " plays alike under the installed engine", function()
      local session <close> = replays.resume(replays.read(KEPT .. file))
      assert(session.sources.has_installed_engine)
      t.equal(session:state().hash, json.decode(t.read(KEPT .. name .. ".json")).hash)
    end)
  end
end
