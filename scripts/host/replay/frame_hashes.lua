--- A short hash of a game after each frame in which it changed. Checks say whether a replay plays
--- alike; if it does not, its trail says in which frame it first went another way.
local background = require("host.base.background")
local core = require("luamino.core")
local input_log = require("host.game.input_log")

local frame_hashes = {}

local FRAME = core.FRAME

--- Of frames with an input or a timer. It bounds the time that writing a long game takes.
local MAX_LOOKS = 20000

--- Held as it is stored; see docs/reference/formats.md.
---@class luamino.FrameHashes
---@field length integer the frames that it covers
---@field frames integer[] those in which the hash changed, each counted from the one before
---@field hashes integer[]

--- Plays to the end of a frame.
---@param session luamino.Session
---@param replay luamino.Replay
---@param frame integer
---@return integer hash
---@return integer next the next frame in which anything can happen
local function look(session, replay, frame)
  local time = (frame + 1) * FRAME
  local count = input_log.count_before(replay.inputs, time)
  input_log.feed(session, replay.inputs, count)
  session:advance(math.min(time, replay.time))
  local due = math.min(session.due, replay.inputs[3 * count + 1] --[[@as integer?]] or core.NEVER)
  return input_log.hash(session) & 0xffff, math.max(due // FRAME, frame + 1)
end

--- Plays a replay from its start.
---@param session luamino.Session
---@param replay luamino.Replay
---@param length integer the most frames to cover
---@param on_the_way fun(time: integer) may play the session on, up to that time
---@return luamino.FrameHashes
function frame_hashes.of(session, replay, length, on_the_way)
  local frames, hashes, frame, changed = {}, {}, 0, 0
  for _ = 1, MAX_LOOKS do
    if frame >= length then break end
    background.pause()
    on_the_way((frame + 1) * FRAME)
    local hash, next_frame = look(session, replay, frame)
    if hash ~= hashes[#hashes] then
      frames[#frames + 1], hashes[#hashes + 1], changed = frame - changed, hash, frame
    end
    frame = next_frame
  end
  return { length = math.min(frame, length), frames = frames, hashes = hashes }
end

--- The first frame that both trails cover, and after which their games differ.
---@param a luamino.FrameHashes
---@param b luamino.FrameHashes
---@return integer?
function frame_hashes.first_difference(a, b)
  local frame = 0
  for i = 1, math.max(#a.frames, #b.frames) do
    frame = frame + math.min(a.frames[i] or b.frames[i], b.frames[i] or a.frames[i])
    if frame >= math.min(a.length, b.length) then return nil end
    if a.frames[i] ~= b.frames[i] or a.hashes[i] ~= b.hashes[i] then return frame end
  end
end

return frame_hashes
