--- Guesses which name a misspelt one was meant to be.
local spelling = {}

--- The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`.
---@param a string
---@param b string
---@return integer
local function distance(a, b)
  local older, old = {}, {}
  for j = 0, #b do
    old[j] = j
  end
  for i = 1, #a do
    local row = { [0] = i }
    for j = 1, #b do
      local change = a:byte(i) == b:byte(j) and 0 or 1
      row[j] = math.min(old[j] + 1, row[j - 1] + 1, old[j - 1] + change)
      if i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j) then
        row[j] = math.min(row[j], older[j - 2] + 1)
      end
    end
    older, old = old, row
  end
  return old[#b]
end

--- The end of a message about `word`: "; did you mean 'x'?", or "" if no known name is close.
---@param word string
---@param known string[] of two that are as close, the earlier is chosen
---@return string
function spelling.hint(word, known)
  local best, least = nil, #word // 3 + 1
  for _, name in ipairs(known) do
    if math.abs(#name - #word) < least then
      local steps = distance(word:lower(), name:lower())
      if steps < least then
        best, least = name, steps
      end
    end
  end
  return best and ("; did you mean '%s'?"):format(best) or ""
end

return spelling
