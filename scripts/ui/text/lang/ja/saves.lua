return {
  exported = "セーブを書き出しました（{games} ゲーム）",
  imported = "セーブを読み込みました（新しいゲーム {games} 件、MOD {mods} 件）",
}
