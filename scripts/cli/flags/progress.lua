--- The flags that start a game further on: `--stage` and `--progress`.
local campaigns = require("host.records.campaigns")
local fault = require("host.base.fault")
local sorted_keys = require("host.base.sorted_keys")
local spelling = require("engine.util.spelling")

local progress = {}

--- A stage is its author's game, so the flags that would make another of it are refused.
-- stylua: ignore
local OTHER_RULES = {
  "pieces", "rotation", "randomizer", "scoring", "with", "option", "match", "against", "rounds",
  "join",
}

local BOOLEANS = { ["true"] = true, ["false"] = false }

---@param name string
---@param known string[]
local function refuse(name, known)
  local hint = spelling.hint(name, known)
  if hint == "" and known[1] and not known[9] then
    hint = "; it saves " .. table.concat(known, ", ")
  end
  fault.usage("--progress: this game saves no '%s'%s", name, hint)
end

--- The stars that `--progress` gives.
---@param campaign luamino.CampaignInfo
---@param words string[]
---@return luamino.Progress
local function stars_in(campaign, words)
  local stars, keys = {}, {}
  for number, stage in ipairs(campaign.stages) do
    keys[number] = stage.key
  end
  for _, word in ipairs(words) do
    local id, count = word:match("^stars:(.-)=(.*)$")
    if id and not campaigns.number_of(campaign, id) then refuse("stars:" .. id, keys) end
    if id and not count:find("^[0-3]$") then fault.usage("--progress %s: expected 0 to 3", word) end
    if id then stars["stars:" .. id] = tonumber(count) end
  end
  return stars
end

--- Turns a setup's `campaign` into one of its stages: that of `--stage`, or else the one that the
--- player has come to. For `sim` that goes by `--progress`, and not by the records.
---@param chosen table
---@param flags table<string, any>
---@param sources? luamino.Sources
function progress.choose_stage(chosen, flags, sources)
  if not chosen.campaign then fault.usage("--stage needs a campaign, such as academy") end
  for _, name in ipairs(OTHER_RULES) do
    local is_given = flags[name] and (type(flags[name]) ~= "table" or flags[name][1])
    if is_given then fault.usage("a campaign's stage cannot be played with --%s", name) end
  end
  local campaign, ids = campaigns.load(chosen.campaign, sources), {}
  local saved = flags.resumes_campaign and not flags.stage and campaigns.saved(campaign)
    or stars_in(campaign, flags.progress or {})
  local number = not flags.stage and campaigns.standing(campaign, saved).current
    or campaigns.number_of(campaign, flags.stage)
    or math.tointeger(tonumber(flags.stage))
  for i, stage in ipairs(campaign.stages) do
    ids[i] = stage.id
  end
  if not ids[number] then
    fault.usage("this campaign has no stage '%s'%s", flags.stage, spelling.hint(flags.stage, ids))
  end
  chosen.campaign = nil
  for name, value in
    pairs(campaigns.setup(campaign, number --[[@as integer]]))
  do
    chosen[name] = value
  end
end

--- Gives a session that is yet to start the values of `--progress`, each as the type that it was
--- declared with.
---@param session luamino.Session
---@param words string[]
function progress.apply(session, words)
  local declared, values = session.info.first_progress, {}
  for _, word in ipairs(words) do
    local name, given = word:match("^(.-)=(.*)$")
    local kind = type(declared[name])
    if kind == "nil" and not (session.setup.stage and name:find("^stars:")) then
      refuse(name, sorted_keys(declared))
    end
    local number = tonumber(given)
    local as = { string = given, boolean = BOOLEANS[given:lower()] }
    as.number = number and number - number == 0 and number or nil
    values[name] = as[kind]
    if kind ~= "nil" and as[kind] == nil then
      fault.usage(
        "--progress %s: expected %s",
        word,
        kind == "number" and "a number" or "true or false"
      )
    end
  end
  session.setup.progress = values
end

return progress
