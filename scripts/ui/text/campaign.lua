--- A campaign's stages in the player's words.
local format = require("ui.text.format")
local strings = require("ui.text.strings")

local words = {}

--- A stage's text, with the player's own key or button for each "{action}".
---@param stage luamino.StageInfo
---@param translations table?
---@param keys table<string, string[]> what is bound to each action on the device
---@param device luamino.Device
---@return string
function words.text(stage, translations, keys, device)
  local text = strings.translate(stage.text or "", translations)
  return (
    text:gsub("{([%w_]+)}", function(action)
      local bound = keys[action]
      return bound and ("[%s]"):format(format.hinted(device, bound) or action)
    end)
  )
end

--- What earns a star.
---@param stage luamino.StageInfo
---@param translations table?
---@param star integer from 1 to 3
---@return string
function words.mark(stage, translations, star)
  local wanted = stage.stars
  if star == 1 or not wanted then return strings.get("campaign.win") end
  local mark, figure = wanted.marks[star - 1], wanted.figure
  local values = { value = format.number(mark) }
  if wanted.title then
    values.figure = strings.translate(wanted.title, translations)
  else
    values.figure = strings.find("campaign." .. figure) or strings.get("game." .. figure)
    if figure == "time" then values.value = format.time(math.max(0, mark)):gsub("%.0+$", "") end
  end
  return strings.get(wanted.lowest and "campaign.at_most" or "campaign.at_least", values)
end

--- Why a stage is locked, if it is.
---@param campaign luamino.CampaignInfo
---@param standing luamino.CampaignStanding
---@param number integer
---@return string?
function words.lock(campaign, standing, number)
  local awaited = standing.waits[number]
  if not awaited then return nil end
  if awaited == "stars" then
    local count = campaign.stages[number].needs_stars - standing.total
    return strings.get("campaign.needs_stars", { count = count })
  end
  local title = strings.translate(campaign.stages[awaited].title, campaign.translations)
  return strings.get("campaign.win_first", { number = awaited, title = title })
end

return words
