-- The rules under which a TETR.IO replay is played. `vars` has TETR.IO's options under their own
-- names, and an imported game's setup gives them the values in its file.
local dealer = require("tetrio/dealer")
local frame = require("tetrio/frame")
local score = require("tetrio/score")

local TITLE = "TETR.IO rules"
local DESCRIPTION = "Clear 40 lines under the rules by which TETR.IO's replays are played."

local STAY = { { 0, 0 } }

--- The kick sets that are no rotation system of ours.
---@type table<string, luamino.Rotation>
local KICK_SETS = {
  SRS = {
    kind = "rotation",
    extends = "srs",
    kicks = { I = { ["0>2"] = STAY, ["1>3"] = STAY, ["2>0"] = STAY, ["3>1"] = STAY } },
  },
  none = {
    kind = "rotation",
    extends = "srs",
    kicks = { I = STAY, J = STAY, L = STAY, S = STAY, T = STAY, Z = STAY },
  },
}

---@type table<luamino.StepName, luamino.Step>
local steps = { spin = score.spin }
for name, step in pairs(frame.steps) do
  steps[name] = step
end

---@type luamino.Mode
return {
  kind = "mode",
  title = TITLE,
  description = DESCRIPTION,
  translations = {
    ja = {
      [TITLE] = "TETR.IOルール",
      [DESCRIPTION] = "TETR.IOのリプレイと同じルールで40ラインを消します。",
    },
    ko = {
      [TITLE] = "TETR.IO 규칙",
      [DESCRIPTION] = "TETR.IO 리플레이와 같은 규칙으로 40라인을 지우세요.",
    },
    zh = {
      [TITLE] = "TETR.IO 规则",
      [DESCRIPTION] = "按照 TETR.IO 回放所用的规则消除 40 行。",
    },
  },
  group = "Modern",
  order = 2.5,
  variant_of = "sprint",
  rank = "none",

  rotation = "srs_plus",
  randomizer = { kind = "randomizer", new = dealer },
  scoring = score.scoring,
  spawn = { row = 1, drop = 0 },
  timing = { sampled = true },
  actions = { sonic = false },
  steps = steps,
  gravity = function(game)
    return math.min(game.vars.g, 1024)
  end,

  -- stylua: ignore
  vars = {
    version = 19, boardwidth = 10, boardheight = 20, boardbuffer = 20,
    bagtype = "7-bag", no_szo = false, nextcount = 5, kickset = "SRS+",
    allow180 = true, allow_harddrop = true, display_hold = true, infinite_hold = false,
    g = 0.02, gincrease = 0, gmargin = 0, gravitymay20g = true, may20g = true,
    locktime = 30, lockresets = 15, infinite_movement = false,
    are = 0, lineclear_are = 0, irs = "tap", ihs = "tap", clutch = true, nolockout = false,
    spinbonuses = "T-spins", combotable = "multiplier", allclears = true, allclear_b2b = 0,
    levels = false, masterlevels = false, startinglevel = 1, levelspeed = 1,
    levelstatic = false, levelstaticspeed = 10, levelgbase = 0.8, levelgspeed = 0.007,
    objective_type = "lines", objective_count = 40, objective_time = 0,
  },

  on_start = function(game)
    local vars = game.vars
    vars.motion = frame.new()
    game:set(
      "board",
      { width = vars.boardwidth, height = vars.boardheight, hidden = vars.boardbuffer }
    )
    game:set("previews", vars.nextcount)
    game:set("hold", vars.display_hold)
    game:set("lock_out", not vars.nolockout)
    game:set("clutch", vars.clutch)
    if KICK_SETS[vars.kickset] then game:set("rotation", KICK_SETS[vars.kickset]) end
    if vars.levels then score.set_level(game, vars.startinglevel) end
    if vars.objective_type == "lines" then
      game:set("goal.lines", math.max(1, vars.objective_count))
    elseif vars.objective_type == "timed" then
      game:set("goal.frames", math.max(1, math.ceil(vars.objective_time * 60 / 1000)))
    end
  end,

  on_lock = frame.on_lock,
}
