// The greetings, sign-offs and stock footers that the reader knows, as regular expression alternatives.

export const GREETINGS = [
  'hi|hello|hey|hiya|howdy|dear|greetings|good (?:morning|afternoon|evening)',
  'hallo|moin|servus|guten (?:tag|morgen|abend)|bonjour|bonsoir|salut|hola|buenos días|buenas',
  'ciao|salve|buongiorno|olá|oi|bom dia|hoi|beste|hej|hei|cześć|dzień dobry|привет|здравствуйте|добрый день',
  'こんにちは|こんばんは|你好|您好|안녕하세요',
];

/** The first that matches is used, so a phrase comes before any that it starts with. */
export const SIGN_OFFS = [
  'thanks(?: again| a lot| (?:and|&) regards)?|many thanks|thank you|thx|cheers|all the best|best wishes|take care|talk soon|bye',
  '(?:(?:best|kind|kindest|warm) )?regards|br|yours truly|(?:yours )?sincerely|yours|best',
  '(?:(?:viele|liebe|beste|schöne|herzliche|freundliche) )?grü(?:ß|ss)e|gru(?:ß|ss)|mit freundlichen grü(?:ß|ss)en',
  'danke|vielen dank|mfg|lg|vg',
  '(?:bien )?cordialement|merci|amicalement|amitiés|à bientôt|bonne journée',
  'saludos(?: cordiales)?|un saludo|un abrazo|gracias|atentamente|(?:cordiali |distinti )?saluti|grazie|ciao|a presto',
  'obrigad[oa]|abraços?|atenciosamente|cumprimentos|(?:met )?vriendelijke groet(?:en)?|groet(?:en|jes)?|bedankt|mvg',
  '(?:(?:med )?vänliga )?hälsningar|(?:med )?venn?lig hilsen|hilsen|mvh|tack|terveisin|kiitos',
  'pozdrawiam|pozdrowienia|dzięki|dziękuję|с уважением|спасибо',
  'よろしくお願い(?:いた)?します|ありがとうございます|谢谢|謝謝|祝好|此致|감사합니다',
];

/** At the start or end of a line with one of DEVICES, these make a line such as "Sent from my iPhone". */
export const SENT_FROM = [
  'sent (?:from|with|via|using)|get (?=outlook|thunderbird|yahoo|proton)\\w+|gesendet|von meinem|herunterladen|beziehen|envoyé|obtenir|télécharge[rz]',
  'enviado|obtener|obter|baixar|inviato|scarica|ottieni|verzonden|verstuurd|downloaden|skickat|hämta|sendt|lähetetty',
  'wysłane|pobierz|uzyskaj|отправлено|скачайте|получить',
];

/** The same in languages that put no spaces around these words. */
export const SENT_FROM_UNSPACED = ['から送信|を取得|を入手|发自|發自|获取|從我的|从我的|에서 보냄|에서 보낸|다운로드'];

export const DEVICES = [
  'iphone|ipad|android|ios|galaxy|samsung|huawei|pixel|xperia|blackberry|phone|mobile?|móvil|tablet',
  'outlook|thunderbird|yahoo|proton|mail',
];

/** A paragraph with two different ones of these is a legal disclaimer or a virus scanner's footer. */
export const DISCLAIMER_TERMS = [
  'confiden[tc]|privileged|intended (?:solely|only|recipient|for)|addressee|in error|prohibited|unauthori[sz]ed',
  'disclaimer|notify the sender|this e-?mail|registered (?:in|office)|company (?:no|number)|virus|checked for',
  'consider the environment|before printing',
  'vertraulich|irrtümlich|adressat|diese e-mail|geschäftsführ|amtsgericht|handelsregister',
  'destinat[aá]|par erreur|por error|per errore|riservat|vertrouwelijk|geadresseerde|poufn|конфиденциальн|адресат',
];
