--- A small match under the rules of a large one, with a board for each of its modes. Each try of a
--- move restores a whole rules state, so each bot of a crowd copies its board here to try moves.
local Session = require("host.game.session")
local copy = require("host.base.copy")
local core = require("luamino.core")
local fault = require("host.base.fault")

---@class luamino.Miniature
---@field session luamino.Session
---@field private started luamino.Snapshot
---@field private boards integer[] for each player of the large match, the board that has their mode
local Miniature = {}
Miniature.__index = Miniature

--- A match of no more boards than this is small enough itself.
local FEW = 4

---@type table<luamino.Session, luamino.Miniature|false>
local made = setmetatable({}, { __mode = "k" })

---@param large luamino.Session
---@return luamino.Miniature
local function new(large)
  local entrants, boards, numbers = {}, {}, {}
  for player = 1, large.info.match.players do
    local mode = ((large.setup.players or {})[player] or {}).mode
    local key = mode or large.setup.mode or ""
    if not numbers[key] then
      table.insert(entrants, { mode = mode })
      numbers[key] = #entrants
    end
    boards[player] = numbers[key]
  end
  entrants[2] = entrants[2] or {}
  local setup = copy(large.setup, { players = entrants, seed = 1, seat = 1 })
  local session = Session.new(setup, { sources = large.sources, print = function() end })
  session:forgo_restarts()
  -- By then a mode has made the functions of its first timers.
  session:advance(core.FRAME)
  local self = { session = session, started = session.sandbox:snapshot(), boards = boards }
  return setmetatable(self, Miniature)
end

--- The one that all the bots of a session share, unless it is small or its rules need every board.
---@param session luamino.Session
---@return luamino.Miniature?
function Miniature.of(session)
  local match = session.info.match
  if not match or match.players <= FEW or match.wells then return nil end
  if made[session] == nil then
    local loads, miniature = fault.catch(new, session)
    made[session] = loads and miniature
  end
  return made[session] or nil
end

--- Copies a board of the large match.
---@param large luamino.Session
---@param player integer
---@return integer? board which has the copy, or nil if there could be none
function Miniature:copy_board(large, player)
  local position, board = large:call("sight", "position", player), self.boards[player]
  self.session.sandbox:restore(self.started)
  self.session.fault = nil
  return position and self.session:call("sight", "assume", board, position) and board or nil
end

return Miniature
