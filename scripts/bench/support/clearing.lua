--- Ten pieces that clear four rows, eight O and two upright I, each with the actions that place it.
return {
  { "O", "left left left left hard" },
  { "O", "left left hard" },
  { "I", "cw right right right hard" },
  { "O", "hard" },
  { "O", "right right hard" },
  { "O", "left left left left hard" },
  { "O", "left left hard" },
  { "O", "hard" },
  { "O", "right right hard" },
  { "I", "cw right right right right hard" },
}
