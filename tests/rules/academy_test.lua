local campaigns = require("host.records.campaigns")
local mods = require("support.mods")
local t = require("support.test")

local STEADY, QUICK = "beam,speed=1,nodes=600", "beam,speed=1.5,nodes=600"
local ATTACKER, GENERAL = "beam,speed=1,nodes=1000,style=attack", "general,speed=1"

--- For each stage with no `solution`, a bot and a seed with which it earns three stars. Its speed
--- is one that a person can reach.
-- stylua: ignore
local BOTS = {
  hard_drop = { "greedy,speed=0.6", 1 }, flat = { STEADY, 1 }, quads = { ATTACKER, 2 },
  dig = { STEADY, 1 }, first_duel = { QUICK, 2 }, four_wide = { STEADY, 1 }, spins = { ATTACKER, 3 },
  sprint = { "greedy,speed=1.1", 1 }, faster = { ATTACKER, 1 }, instant = { "greedy,speed=1", 1 },
  rising = { "greedy,speed=1", 1 }, second_duel = { QUICK, 2 }, jellies = { GENERAL, 2 },
  jewels = { GENERAL, 1 }, remedy = { GENERAL, 1 }, sweep = { GENERAL, 1 }, dunes = { GENERAL, 1 },
  swell = { GENERAL, 1 }, tandem = { GENERAL, 1 }, graduation = { QUICK, 1 },
}

local academy = campaigns.load("academy")

for _, stage in ipairs(academy.stages) do
  t.test(("three stars can be had in '%s'"):format(stage.id), function()
    local bot = BOTS[stage.id]
    local player = bot and { "--bot", bot[1], "--seed", tostring(bot[2]) }
      or { "--do", stage.solution }
    local state = mods.sim("academy", "--stage", stage.id, table.unpack(player))
    t.equal({ state.status, state.stars }, { "won", 3 })
  end)
end

t.test("every text is in every language, with the same keys in it", function()
  local function keys_in(text)
    local keys = {}
    for name in text:gmatch("{(%l+)}") do
      keys[name] = true
    end
    return keys
  end
  for _, language in ipairs({ "ja", "ko", "zh" }) do
    for _, stage in ipairs(academy.stages) do
      for _, text in ipairs({ stage.title, stage.text, stage.chapter or academy.description }) do
        local translated = academy.translations[language][text]
          or error(language .. " lacks " .. text)
        t.equal(keys_in(translated), keys_in(text), translated)
      end
    end
  end
end)
