--- Plays a game that nobody watches, as fast as it goes: the sources of a live game, and no clock.
local Inputs = require("host.play.inputs")
local core = require("luamino.core")
local script = require("host.play.inputs.script")

local FRAME, NEVER = core.FRAME, core.NEVER

--- What to play, and for how long. With no limit, play stops after the last input.
---@class luamino.Plan
---@field actions? string[] to play in turn
---@field inputs? luamino.InputList
---@field bots? luamino.Bots they join the session, and play until it ends
---@field frames? integer
---@field max_pieces? integer
---@field on_frame? fun() called after every frame

--- Plays a session from the start of its next frame, with no countdown.
---@param session luamino.Session
---@param plan luamino.Plan
return function(session, plan)
  local last = plan.frames and plan.frames * FRAME or NEVER
  local start, wanted = math.max(0, session.time + FRAME - 1) // FRAME * FRAME, 0
  local sources = {
    plan.actions and script.in_turn(plan.actions, start)
      or plan.inputs and script.timed(plan.inputs),
  }
  if plan.bots then
    plan.bots.max_pieces = plan.max_pieces
    table.insert(sources, plan.bots)
  end
  local inputs = Inputs.new(session, sources)
  session:advance(start)
  -- With nothing to do between frames, timed inputs need not be taken a frame at a time.
  if not (plan.actions or plan.bots or plan.max_pieces or plan.on_frame) then
    wanted = inputs:play_until(last)
  end
  while start < last and session.status == "playing" do
    if plan.max_pieces and select(2, session:call("glance")) >= plan.max_pieces then return end
    if wanted < start + FRAME then wanted = inputs:play_until(start + FRAME) end
    if wanted == NEVER and not plan.frames and (not plan.max_pieces or session.due == NEVER) then
      return
    end
    start = start + FRAME
    session:advance(start)
    if plan.on_frame then
      plan.on_frame()
    elseif session.status == "playing" and not plan.max_pieces then
      start = math.max(start, math.min(wanted, session.due, last) // FRAME * FRAME)
      session:advance(start)
    end
  end
end
