not_a_thread:
  - "スレッドのURLではありません。スレッドをブラウザーで開き、アドレス欄からコピーしてください。https://ホスト/test/read.cgi/板/番号/ か https://ホスト/bbs/read.cgi/カテゴリ/板番号/番号/ の形です"
  - "this is not a thread's URL. Copy it from the browser; it looks like https://HOST/test/read.cgi/BOARD/KEY/ or https://HOST/bbs/read.cgi/CATEGORY/NUMBER/KEY/"
board:
  - "スレッドではなく、板のURLのようです。遊ぶスレッドを開いてから、そのURL（read.cgi を含むもの）をコピーしてください"
  - "this is not a thread's URL, and looks like a board's. Open the thread itself, and copy that URL, which has read.cgi in it"
several:
  - "別々のスレッドのURLが２つ以上あります。遊ぶスレッドのものだけにしてください"
  - "this has the URLs of several threads. Keep the one that the game is in"
no_server:
  - "このスマートフォン用のURLには、サーバー名が入っていません。スレッドをPC版で開いて、そのURLをコピーしてください"
  - "this phone URL does not name its server. Open the thread's desktop page, and copy that URL"
archive:
  - "これは過去ログのURLで、書き込めません。いま使っているスレッドのURL（read.cgi を含むもの）にしてください"
  - "this is an archive's URL, and an archive takes no posts. Give the live thread's, which has read.cgi in it"
