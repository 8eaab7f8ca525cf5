--- Plays cases until enough frames have passed. Each has the next seed, and with it the next subject.
local Covered = require("soak.covered")
local case = require("soak.case")
local json = require("host.base.json")
local setups = require("soak.setups")

local MAX_FAILURES = 20

-- stylua: ignore
local soak = {
  TOTALS = {
    "frames", "bot_frames", "match_frames", "sampled_frames", "setups", "games", "wins", "inputs",
    "pieces", "lines", "views", "replays", "rewinds", "failures",
  },
}

--- `length` is the frames of a case. `report` is given the totals after each, and what went wrong.
--- It adds to `totals`, if those of an earlier run are given.
function soak.run(frames, seed, length, report, totals)
  totals = totals or { covered = Covered.new() }
  for _, name in ipairs(soak.TOTALS) do
    totals[name] = totals[name] or 0
  end
  repeat
    local setup, has_bots = setups.of_seed(seed)
    local ok, problem = xpcall(case, function(problem)
      return debug.traceback(tostring(problem))
    end, setup, has_bots, length, totals)
    totals.setups, totals.failures = totals.setups + 1, totals.failures + (ok and 0 or 1)
    report(totals, not ok and ("seed %d: %s\n%s"):format(seed, json.encode(setup), problem) or nil)
    seed = seed + 1
  until totals.frames >= frames or totals.failures == MAX_FAILURES
  return totals
end

return soak
