--- What a server says in English, in the player's language.
local strings = require("ui.text.strings")

local words = {}

--- A part of the reason why a connection has closed, and the key of the heading that it gets.
local PROBLEMS = {
  { "no such room", "no_room" },
  { "version", "other_version" },
  { "server is stopping", "server_stopped" },
  { "removed you", "removed" },
  { "taken up by another", "seat_taken" },
  { "is full", "full" },
  { "^cannot join", "unreachable" },
  { "was lost", "lost" },
}

--- The key, after "online.", of the heading for a closed connection.
---@param problem string
---@return string
function words.kind_of(problem)
  for _, known in ipairs(PROBLEMS) do
    if problem:find(known[1]) then return known[2] end
  end
  return "closed"
end

--- The server's and the client's messages start in lower case.
---@param message string
---@return string
function words.sentence(message)
  return (message:gsub("^%l", string.upper))
end

--- The title of a room's rules is as in "Versus (Zen)".
---@param title string
---@param translations table?
---@return string mode
---@return string match
function words.split_title(title, translations)
  local match, mode = title:match("^(.-) %((.*)%)$")
  return strings.translate(mode or title, translations),
    strings.translate(match or "", translations)
end

return words
