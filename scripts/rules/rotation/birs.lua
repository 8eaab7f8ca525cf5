-- Techmino's Bias Rotation System. Pushing a piece against something shifts its kicks that way.

-- stylua: ignore
local LEFT, RIGHT, UPRIGHT =
  " (0,0) (-1,0) (-1,-1) (0,-1) (-1,1) (1,-1) (1,0) (0,1) (1,1) (0,2) (-1,2) (1,2) (-2,0) (2,0)\n",
  " (0,0) (1,0) (1,-1) (0,-1) (1,1) (-1,-1) (-1,0) (0,1) (-1,1) (0,2) (1,2) (-1,2) (2,0) (-2,0)\n",
  " (0,0) (0,-1) (0,1) (0,2)\n"

--- The square of the distance, in cells, beyond which a shifted kick is skipped.
local REACH = 5

---@param game luamino.Game
---@param action string
---@param direction luamino.Direction
---@return integer pushes 1 or 0
local function pushes(game, action, direction)
  return game.down[action] and not game:can_move(direction) and 1 or 0
end

---@type luamino.Rotation
return {
  kind = "rotation",
  title = "BiRS",
  description = "Holding left, right or down against something steers the kicks that way.",
  extends = "srs",
  kicks = {
    default = "cw" .. LEFT .. "ccw" .. RIGHT .. "half" .. UPRIGHT,
    Z = "2>0 1>3" .. LEFT .. "0>2 3>1" .. RIGHT,
    S = "0>2 1>3" .. LEFT .. "2>0 3>1" .. RIGHT,
    J = "2>0 3>1" .. LEFT .. "0>2 1>3" .. RIGHT,
    L = "0>2 3>1" .. LEFT .. "2>0 1>3" .. RIGHT,
    T = "3>1" .. LEFT .. "1>3" .. RIGHT,
    I = "1>3" .. LEFT .. "3>1" .. RIGHT,
    O = "ccw" .. LEFT .. "cw" .. RIGHT,
  },
  full_spin_kick = false,

  -- The kicks are tried with the whole bias, then without its sideways part, and then as they are.
  steer_kicks = function(game, kicks)
    local side = pushes(game, "right", "right") - pushes(game, "left", "left")
    local down, scale, steered = pushes(game, "soft", "down"), game.piece.type.scale, {}
    if side == 0 and down == 0 then return nil end
    for _, bias in ipairs({ { side, -down }, { 0, -down }, { 0, 0 } }) do
      for _, kick in ipairs(kicks) do
        local x, y = kick[1] // scale + bias[1], kick[2] // scale + bias[2]
        if x * bias[1] >= 0 and x * x + y * y <= REACH then
          table.insert(steered, { x * scale, y * scale })
        end
      end
    end
    return steered
  end,
}
