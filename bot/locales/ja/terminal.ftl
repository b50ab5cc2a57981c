## Terminal

invite = ログインしました。招待リンク:
no-token-so-sandbox = DISCORD_TOKEN が未設定のため、サンドボックスを開きます。
sandbox-open = サンドボックスを開きました。「今すぐ遊ぶ」を押してください。Viewing as でプレイヤーを切り替えます。Ctrl+C で終了します。
sandbox-resumed = 前回の続きからサンドボックスを開きました。Viewing as でプレイヤーを切り替えます。Ctrl+C で終了します。
sandbox-second = もう一つのチャンネル:
sandbox-kept = 戦闘と格納庫の保存先: { $path }（`cannonade sandbox --fresh` で最初から始められます）
sandbox-set-aside = これまでの内容は { $path } に移しました。
sandbox-other-channel = -# { $channel } では同じ格納庫で別の戦闘を遊べます。
sandbox-topic = 上の Viewing as でプレイヤーを切り替えます。/ でコマンドの一覧が開きます。
typed-not-run = ⚠ 実行しませんでした: { $line }
    { $cause }
refused-typed-no-command = そのコマンドはありません。/ で一覧が開きます。
refused-typed-option = オプション「{ $option }」が未指定か、重複しているか、使えない値です。一覧からコマンドを選ぶと、指定できる値がわかります。
refused-typed-too-much = このコマンドにオプションはないため、「{ $text }」は付けられません。
refused-sandbox-running = { $path } では別のサンドボックスが動いています。そちらを使うか、--database に別のファイルを指定してください。
sandbox-player-1 = 1P
sandbox-player-2 = 2P
backed-up = { $path } に書き出し、検査しました。
page-written = リプレイのページを { $path } に書き出しました。
restored = 復元しました。置き換える前のデータベース: { $path }
adopted = データベースをこのアプリケーションに引き継ぎました。サーバー数: { $count }。`cannonade run` の起動から{ $days }日以内にこのボットを招待しなかったサーバーのデータは消去されます。
healthy = 正常です。
refused-sandbox-path = { $path } は既存のフォルダ内のファイルではありません。--database に別のファイルを指定してください。
refused-sandbox-database = { $path } をデータベースとして使えません（{ $cause }）。--database に別のファイルを指定してください。
refused-sandbox-real-database = { $path } は本番のボットのデータベースのため、変更していません。--database に別のファイルを指定してください。
