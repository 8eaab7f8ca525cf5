--- Merges the inputs of a game's sources in order of time. Each other file here is one source. To
--- add one, write its file, and put it in the list that `Inputs.for_game` makes.
local NEVER = require("luamino.core").NEVER

--- `play_until` sends the inputs that come before a time, and sets `due` to that time or later.
---@class luamino.InputSource
---@field due integer it has nothing to do before this time
---@field play_until fun(self: any, time: integer, inputs: luamino.Inputs)
---@field join? fun(self: any, session: luamino.Session) the game is new, or has jumped in time
---@field leave? fun(self: any) the game is being left
---@field boards? table<integer, any> the players whose inputs come from it alone
---@field confirmed? integer it may yet revise what it has sent for this time or later

---@class luamino.Inputs
---@field session luamino.Session
---@field private sources luamino.InputSource[] at equal times, the earlier one goes first
---@field private has_owners boolean whether any of them has `boards`
local Inputs = {}
Inputs.__index = Inputs

---@param session luamino.Session
---@param sources luamino.InputSource[]
---@return luamino.Inputs
function Inputs.new(session, sources)
  local self = setmetatable({ session = session, sources = sources }, Inputs)
  self:join()
  return self
end

--- Has the sources take up the game where it stands.
function Inputs:join()
  self.has_owners = false
  for _, source in ipairs(self.sources) do
    if source.join then source:join(self.session) end
    if source.boards then self.has_owners = true end
  end
end

--- Chooses the sources of a live game.
---@param game luamino.LiveGame
---@return luamino.Inputs
function Inputs.for_game(game)
  local sources = { game.playback and game.playback.source or game.keys }
  if game.online then table.insert(sources, 1, game.online) end
  if game.bots then table.insert(sources, game.bots) end
  return Inputs.new(game.session, sources)
end

--- Gives the game a person's input, unless it is for a board that a source has to itself.
---@param time integer
---@param action string as in "left", or "2:left" for player 2
---@param down boolean
function Inputs:send(time, action, down)
  if self.has_owners then
    for _, source in ipairs(self.sources) do
      local boards = source.boards
      if boards and boards[tonumber(action:match("^(%d%d?):")) or 1] then return end
    end
  end
  self.session:input(time, action, down)
end

--- As `send`, for the inputs of a list that come before a time.
---@param list any[] with three items for each: time, action, down
---@param at integer the index of the first one's time
---@param limit integer
---@return integer next the index of the first that was not sent
function Inputs:send_list(list, at, limit)
  if not self.has_owners then return self.session:feed(list, at, limit) end
  while list[at] and list[at] < limit do
    self:send(list[at], list[at + 1], list[at + 2])
    at = at + 3
  end
  return at
end

--- Sends all the inputs that come before a time, and returns when the next may come.
---@param time integer
---@return integer
function Inputs:play_until(time)
  local sources = self.sources
  while true do
    local first, due, limit = nil, NEVER, time
    for i = 1, #sources do
      local at = sources[i].due
      if at < due then
        first, due, limit = sources[i], at, due < limit and due or limit
      elseif at < limit then
        limit = at + 1
      end
    end
    if not first or due >= time then return due end
    first:play_until(limit, self)
  end
end

---@param time integer
function Inputs:advance(time)
  self:play_until(time)
  self.session:advance(time)
end

--- The time before which no source will revise its inputs.
---@return integer
function Inputs:confirmed()
  local time = self.session.time
  for _, source in ipairs(self.sources) do
    time = math.min(time, source.confirmed or time)
  end
  return time
end

function Inputs:leave()
  for _, source in ipairs(self.sources) do
    if source.leave then source:leave() end
  end
end

return Inputs
