--- The bots of a large match, from the slow and careless to the quick and sharp.

--- The weakest bot's speed and the strongest's, as parts of the middle one's.
local SLOWEST, FASTEST = 0.4, 2.5
local FEWEST_NODES, MOST_NODES = 150, 600

--- Walking the ranks in steps of this part of the field keeps neighbours unlike.
local GOLDEN = 0.618034

---@param number integer of the bot's board
---@param id string
---@param speed number the middle one's, in pieces a second
---@return luamino.BotSpec
return function(number, id, speed)
  local strength = number * GOLDEN % 1
  local hundredths = math.floor(100 * speed * SLOWEST * (FASTEST / SLOWEST) ^ strength)
  local nodes = math.floor(FEWEST_NODES + (MOST_NODES - FEWEST_NODES) * strength)
  if id == "general" or id == "luamino/general" then nodes = 1 end
  return { id = id, options = { speed = hundredths / 100, nodes = nodes } }
end
