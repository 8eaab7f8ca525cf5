--- Games and their positions as the pages of a fumen.
local digits = require("host.fumen.digits")
local fault = require("host.base.fault")
local fumen = require("host.fumen")
local input_log = require("host.game.input_log")
local replays = require("host.replay")

local to_fumen = {}

--- Where a game stands. The active piece goes back to the head of the queue.
---@param session luamino.Session
---@return luamino.Situation
function to_fumen.situation(session)
  local view, queue = session:view(), {}
  queue[1] = view.piece and view.piece.name
  for _, piece in ipairs(view.next) do
    queue[#queue + 1] = piece.name
  end
  return { board = session:state().board, queue = queue, hold = view.hold and view.hold.name }
end

--- Each lock's event, with the number of inputs that the game had taken just before it.
---@param session luamino.Session
---@param replay { inputs: any[], time: integer }
---@return luamino.Event[]
local function find_locks(session, replay)
  local locks, total = {}, #replay.inputs // 3
  for count = 0, total do
    input_log.feed(session, replay.inputs, count)
    for step, after in ipairs({ count - 1, count }) do
      if step == 2 then session:advance(replay.inputs[3 * count + 1] or replay.time) end
      for _, event in ipairs(session:events()) do
        if event.type == "lock" then
          locks[#locks + 1], event.after = event, after
          if #locks == digits.MAX_PAGES then
            fault.usage("the game is too long for a fumen, which has at most %d pages", #locks)
          end
        end
      end
    end
  end
  return locks
end

--- A page for each piece, and one for the end. A piece that fumen lacks is left off its page, and
--- shows in the next page's board. Raises a usage fault if the game does not fit in a fumen.
---@param replay luamino.Replay
---@return luamino.FumenPage[]
function to_fumen.of_game(replay)
  local session <close> = replays.start(replay, true)
  if session.info.width ~= fumen.WIDTH then
    fault.usage("a fumen is %d cells wide, and this game is %d", fumen.WIDTH, session.info.width)
  end
  local locks, all = find_locks(session, replay), {}
  session:events(false)
  session:restart()
  local function add_page(piece)
    local board = session:state().board or {}
    if #board > fumen.HEIGHT then
      local message = "a fumen is %d rows high, and the stack is %d on page %d"
      fault.usage(message, fumen.HEIGHT, #board, #all + 1)
    end
    local fits = piece and fault.catch(fumen.encode, { { piece = piece } })
    all[#all + 1] = { board = board, piece = fits and piece or nil }
  end
  for _, lock in ipairs(locks) do
    input_log.feed(session, replay.inputs, lock.after)
    session:advance(lock.time)
    add_page({ name = lock.piece, cells = lock.cells })
  end
  replays.play_to(session, replay, replay.time)
  add_page()
  return all
end

return to_fumen
