## Terminal

invite = ログインしました。招待リンク:
no-token-so-sandbox = DISCORD_TOKEN が未設定のため、サンドボックスを開きます。
sandbox-open = サンドボックスを開きました。「戦闘開始」を押し、Viewing as でプレイヤーを切り替えます。Ctrl+C で終了します。
sandbox-topic = 上の Viewing as でプレイヤーを切り替えます。/ でコマンドを入力できます。
sandbox-player-1 = プレイヤー1
sandbox-player-2 = プレイヤー2
sandbox-seat-1 = リン
sandbox-seat-2 = ジュン
backed-up = { $path } に書き出し、検査しました。
restored = 復元しました。置き換える前のデータベース: { $path }
healthy = 正常です。
