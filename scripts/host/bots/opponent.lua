--- The bot that a campaign's stage is played against.

local USUAL_SPEED = 0.75

---@param stage luamino.StageInfo
---@param default? string its id if the stage names none; by default, `beam`
---@return luamino.BotSpec
return function(stage, default)
  local opponent = stage.opponent or {}
  return {
    id = opponent.bot or default or "beam",
    options = { speed = opponent.speed or USUAL_SPEED },
  }
end
