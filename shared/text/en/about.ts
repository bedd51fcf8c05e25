export const about = {
  version: (version: string) => `Klondike ${version}`,
  promise: 'Solitaire with no adverts, no account and no network. Free software under the MIT licence.',
  data: 'Your games and statistics are kept in',
  credits: 'Court figures by Adrian Kennard (CC0). Set in Inter and Roboto Slab, with icons by Lucide.',
  notices: 'Third-party notices',
  noNotices: 'The notices could not be read.',
};
