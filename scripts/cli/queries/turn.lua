--- Turns a piece on a board, and says what a lock right after that would earn.
local json = require("host.base.json")
local sandboxes = require("host.sandbox")

local ask = sandboxes.lasting("query")
local answer_object, result_object =
  json.object({ "result", "spin", "lines" }), json.object({ "state" })

---@type luamino.Query
return function(request)
  local answer = ask("turn", request)
  answer.result = answer.result and result_object(answer.result) or json.null
  answer.spin, answer.lines = answer.spin or "none", answer.lines or 0
  return answer_object(answer)
end
