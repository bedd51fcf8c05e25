export const dealJobs = {};
