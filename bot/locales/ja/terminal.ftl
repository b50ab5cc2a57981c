## Terminal

invite = ログインしました。招待リンク:
no-token-so-sandbox = DISCORD_TOKEN が未設定のため、サンドボックスを開きます。
sandbox-open = サンドボックスを開きました。「戦闘開始」を押し、Viewing as でプレイヤーを切り替えます。Ctrl+C で終了します。
sandbox-resumed = 前回の続きからサンドボックスを開きました。Viewing as でプレイヤーを切り替えます。Ctrl+C で終了します。
sandbox-second = もう一つのチャンネル:
sandbox-kept = 戦闘と格納庫の保存先: { $path }
sandbox-not-kept = 終了すると内容は消えます。残すには `cannonade sandbox --database FILE` で起動してください。
sandbox-other-channel = { $channel } では同じ格納庫で別の戦闘を遊べます。戦闘は `/battle start` で開きます。
sandbox-topic = 上の Viewing as でプレイヤーを切り替えます。コマンドは / を打って一覧から選びます。
sandbox-player-1 = 1P
sandbox-player-2 = 2P
sandbox-seat-1 = リン
sandbox-seat-2 = ジュン
backed-up = { $path } に書き出し、検査しました。
restored = 復元しました。置き換える前のデータベース: { $path }
adopted = データベースをこのアプリケーションに引き継ぎました。サーバー数: { $count }。`cannonade run` の起動から{ $days }日以内にこのボットを招待しなかったサーバーのデータは消去されます。
healthy = 正常です。
refused-sandbox-path = { $path } は既存のフォルダ内のファイルではありません。--database に別のファイルを指定してください。
refused-sandbox-database = { $path } をデータベースとして使えません（{ $cause }）。--database に別のファイルを指定してください。
refused-sandbox-real-database = { $path } は本番のボットのデータベースのため、変更していません。--database に別のファイルを指定してください。
